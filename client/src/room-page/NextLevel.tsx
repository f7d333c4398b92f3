// After a win against the computer: the offer of its next level.
import type { VNode } from 'preact';
import type { BotMatch } from '../game-kit/contract';
import { LEVELS } from '../game-kit/levels';
import type { RoomFrame, StateFrame } from '../generated/protocol';
import { computerChoices } from '../new-room/computer';
import { playComputer } from '../new-room/create';
import { text } from '../text';
import { useRequest } from '../ui/request';

/** On the same side and with the same options, but for the coach, who is for a first game. */
export function nextLevel(room: RoomFrame, { seat, outcome }: StateFrame): BotMatch | undefined {
  const beaten = room.seats.find(({ player }) => player?.bot)?.player?.bot;
  const level = beaten && LEVELS[LEVELS.indexOf(beaten) + 1];
  if (!level || !seat || outcome?.winner !== seat) return undefined;
  const { coach: _, ...options } = room.options;
  return { game: room.game, level, seat, options };
}

export function NextLevel({ match }: { match: BotMatch }): VNode {
  const request = useRequest<'next'>();
  const { levels, tryLevel } = text().bot;
  const play = (): Promise<void> => {
    computerChoices[match.game].level.choose(match.level);
    return playComputer(match);
  };
  return (
    <button
      type="button"
      class="button primary"
      aria-busy={request.pending !== null}
      onClick={() => request.run('next', play)}
    >
      {tryLevel({ level: levels[match.level] })}
    </button>
  );
}
