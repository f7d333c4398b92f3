// Shunt in the registry. This file loads with the first page, and the game's code on demand.
import type { GameEntry, GameSummary } from '../../game-kit/contract';
import type { ShuntOptions, Target } from '../../generated/protocol';
import { withText } from '../../i18n/current-language';
import { text } from '../../text';
import { Cover } from './art/Cover';
import { summaryText } from './text';

const summary: GameSummary = {
  title: 'Shunt',
  blurb: () => summaryText().blurb,
  players: { least: 1, most: 1 },
  minutes: 5,
  age: 7,
  Cover,
  starts: [
    {
      type: 'solo',
      game: 'shunt',
      options: {},
      label: () => summaryText().starts.free,
    },
    { type: 'leaderboard', game: 'shunt', label: () => text().daily.leaderboard },
  ],
};

/** A train as long as the share of the target that was scored, and the medal. */
function picture(score: number, target: Target | null): string {
  const medals = target?.medals ?? [];
  const wagons = Math.min(10, Math.floor((10 * score) / Math.max(1, medals[2] ?? score)));
  const medal = ['🥉', '🥈', '🥇'][medals.filter((needed) => score >= needed).length - 1] ?? '';
  return `🚂${'🟩'.repeat(wagons)}${'⬜'.repeat(10 - wagons)}${medal}`;
}

export const shuntEntry = {
  summary,
  seats: ['solo'],
  linkOptions: { daily: true } satisfies Record<keyof ShuntOptions, true>,
  daily: { option: 'daily', picture, text: () => summaryText().daily },
  describeRoom: () => summaryText().starts.free,
  hasOwnFinish: true,
  load: async () => (await withText('shunt', import('./game'))).shunt,
} satisfies GameEntry<'shunt'>;
