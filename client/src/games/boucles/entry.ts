// Boucles in the registry. This file loads with the first page, and the game's code on demand.
import type { GameEntry, GameSummary } from '../../game-kit/contract';
import type { BouclesOptions } from '../../generated/protocol';
import { translated } from '../../i18n/current-language';
import { text } from '../../text';
import { Cover } from './art/Cover';
import { nextRung, RUNGS, rungOf } from './ladder/rungs';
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
      get options() {
        return nextRung().options;
      },
      label: () => {
        const step = RUNGS.indexOf(nextRung()) + 1;
        const { classic, step: named } = summaryText().starts;
        return step === RUNGS.length ? classic : named(step, RUNGS.length);
      },
    },
    { type: 'invite', game: 'boucles_duel', label: () => summaryText().starts.duel },
    {
      type: 'solo',
      game: 'boucles',
      options: { daily: true },
      label: () => summaryText().starts.daily,
    },
  ],
  more: [
    {
      type: 'form',
      label: () => summaryText().starts.ladder,
      hint: () => summaryText().hints.ladder,
      load: () => import('./ladder/Ladder'),
    },
    {
      type: 'solo',
      game: 'boucles',
      options: { board: 'classic' },
      label: () => summaryText().starts.classic,
      hint: () => summaryText().hints.classic,
    },
    {
      type: 'computer',
      game: 'boucles_duel',
      label: () => text().bot.play,
      hint: () => summaryText().hints.computer,
    },
    {
      type: 'computer_form',
      game: 'boucles_duel',
      label: () => text().bot.choose,
      hint: () => text().bot.chooseHint,
    },
    {
      type: 'one_device',
      game: 'boucles_duel',
      label: () => text().oneDevice.start,
      hint: () => text().oneDevice.hint,
    },
    {
      type: 'solo',
      game: 'boucles',
      options: { board: 'random' },
      label: () => summaryText().starts.random,
      hint: () => summaryText().hints.random,
    },
    {
      type: 'form',
      label: () => summaryText().starts.written,
      hint: () => summaryText().hints.written,
      load: () => import('./solitaire/StartForm'),
    },
    {
      type: 'leaderboard',
      game: 'boucles',
      label: () => text().daily.leaderboard,
      hint: () => summaryText().hints.leaderboard,
    },
  ],
};

export const solitaireEntry = {
  summary,
  seats: ['solo'],
  linkOptions: { board: true, daily: true, par: true } satisfies Record<keyof BouclesOptions, true>,
  daily: {
    option: 'daily',
    picture: (changed) => `🧶${'🟪'.repeat(changed)}`,
    showsHelp: (view) => 'hints_used' in view && view.hints_used !== 0,
    text: () => summaryText().daily,
  },
  describeRoom: (options) => {
    const { starts, sharedBoard } = summaryText();
    const { board } = options;
    if (board !== 'classic' && rungOf(options)) return starts.ladder;
    return board === 'classic' || board === 'random' ? starts[board] : sharedBoard;
  },
  errors: () => summaryText().errors,
  load: async () => (await import('./solitaire/game')).solitaire,
} satisfies GameEntry<'boucles'>;

export const duelEntry = {
  summary,
  seats: ['first', 'second'],
  hasBot: true,
  describeRoom: () => summaryText().starts.duel,
  load: async () => (await import('./duel/game')).duel,
} satisfies GameEntry<'boucles_duel'>;
