// Boucles in the registry. This file loads with the first page, and the game's code on demand.
import type { GameEntry, GameSummary } from '../../game-kit/contract';
import { translated } from '../../i18n/current-language';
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
  title: 'Boucles',
  blurb: () => summaryText().blurb,
  players: { least: 1, most: 2 },
  minutes: 10,
  age: 8,
  Cover,
  starts: [
    {
      type: 'solo',
      game: 'boucles',
      options: { board: 'classic' },
      look: 'primary',
      label: () => summaryText().starts.classic,
    },
    { type: 'invite', game: 'boucles_duel', look: 'plain', label: () => summaryText().starts.duel },
    {
      type: 'solo',
      game: 'boucles',
      options: { board: 'random' },
      look: 'minor',
      label: () => summaryText().starts.random,
    },
    {
      type: 'solo',
      game: 'boucles',
      options: { daily: true },
      look: 'minor',
      label: () => summaryText().starts.daily,
    },
    {
      type: 'form',
      look: 'minor',
      label: () => summaryText().starts.written,
      load: () => import('./solitaire/StartForm'),
    },
  ],
};

export const solitaireEntry = {
  summary,
  seats: ['solo'],
  daily: { option: 'daily', text: () => summaryText().daily },
  errors: () => summaryText().errors,
  load: async () => (await import('./solitaire/game')).solitaire,
} satisfies GameEntry<'boucles'>;

export const duelEntry = {
  summary,
  seats: ['first', 'second'],
  hasBot: true,
  load: async () => (await import('./duel/game')).duel,
} satisfies GameEntry<'boucles_duel'>;
