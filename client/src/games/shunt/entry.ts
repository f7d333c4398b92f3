// Shunt in the registry. This file loads with the first page, and the game's code on demand.
import type { GameEntry, GameSummary } from '../../game-kit/contract';
import { translated } from '../../i18n/current-language';
import { text } from '../../text';
import { Cover } from './art/Cover';
import type * as en from './text/en';

// The query makes a separate module of each file, from which the build drops all but `summary`.
const summaryText = translated(
  import.meta.glob<typeof en.summary>(['./text/*.ts', '!**/index.ts'], {
    eager: true,
    import: 'summary',
    query: '?summary',
  }),
);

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
      options: { daily: true },
      label: () => summaryText().starts.daily,
    },
    {
      type: 'solo',
      game: 'shunt',
      options: {},
      label: () => summaryText().starts.free,
    },
    { type: 'leaderboard', game: 'shunt', label: () => text().daily.leaderboard },
  ],
};

export const shuntEntry = {
  summary,
  seats: ['solo'],
  daily: { option: 'daily', text: () => summaryText().daily },
  describeRoom: () => summaryText().starts.free,
  hasOwnFinish: true,
  load: async () => (await import('./game')).shunt,
} satisfies GameEntry<'shunt'>;
