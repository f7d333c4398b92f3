// The level and the side at which this browser last chose to play the computer, for each game.
import { preference } from '../browser/preference';
import type { BotMatch } from '../game-kit/contract';
import { LEVELS } from '../game-kit/levels';
import { entryOf, gameKinds } from '../games/registry';
import type { GameKind } from '../generated/protocol';
import type { SeatChoice } from '../room/store';

const choicesFor = (game: GameKind) => ({
  level: preference(`level.${game}`, LEVELS),
  side: preference<SeatChoice>(`side.${game}`, ['random', ...entryOf(game).seats]),
});

export const computerChoices = Object.fromEntries(
  gameKinds.map((game) => [game, choicesFor(game)]),
) as Record<GameKind, ReturnType<typeof choicesFor>>;

export function chosenMatch(game: GameKind): BotMatch {
  const { level, side } = computerChoices[game];
  return { game, level: level.value, seat: side.value === 'random' ? undefined : side.value };
}
