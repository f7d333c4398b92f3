// The ladder that leads up to the classic board, and each player's progress on it.
// It is small, as the home page loads it.
import type { Options } from '../../../game-kit/contract';
import type { BouclesAction } from '../../../generated/protocol';
import { rungResults } from '../../../player/ladder';

export interface Rung {
  name: 'turn' | 'swap' | 'par1' | 'par2' | 'par3' | 'par4' | 'classic';
  options: { board: string; par?: number };
  /** In a lesson, the move that solves the board. */
  move?: BouclesAction;
}

const CLASSIC: Rung = { name: 'classic', options: { board: 'classic' } };

export const RUNGS: Rung[] = [
  {
    name: 'turn',
    options: {
      board:
        '0.0 1.0 2.0 3.0 4.0 5.0 6.0 34.0 8.0 23.1 10.0 11.3 12.0 13.0 14.0 15.0 16.0 17.0 18.0 19.0 20.0 21.0 22.0 26.0 24.0 25.0 29.1 27.0 28.0 9.0 30.0 31.0 32.0 33.0 7.1 35.0',
    },
    move: { type: 'rotate', cell: 'f5', turns: 1 },
  },
  {
    name: 'swap',
    options: {
      board:
        '0.0 1.0 3.0 2.0 4.0 5.0 6.0 34.0 8.0 23.1 10.0 11.0 12.0 13.0 14.0 15.0 16.0 17.0 18.0 19.0 20.0 21.0 22.0 26.0 24.0 25.0 29.1 27.0 28.0 9.0 30.0 31.0 32.0 33.0 7.1 35.0',
    },
    move: { type: 'swap', a: 'c6', b: 'd6' },
  },
  ...([1, 2, 3, 4] as const).map(
    (par): Rung => ({ name: `par${par}`, options: { board: 'random', par } }),
  ),
  CLASSIC,
];

/** A daily may have a rung's par, and is none. */
export function rungOf({ board, par, rung, daily }: Options): Rung | undefined {
  if (daily) return undefined;
  return RUNGS.find(
    ({ name, options }) => name === rung || (options.board === board && options.par === par),
  );
}

/** The rung above the highest that has been solved. */
export function nextRung(): Rung {
  const results = rungResults('boucles');
  return RUNGS[RUNGS.map(({ name }) => name in results).lastIndexOf(true) + 1] ?? CLASSIC;
}
