// Boucles in the registry. This file loads with the first page, and the game's code on demand.
import type { GameEntry, GameSummary } from '../../game-kit/contract';
import type { BouclesOptions } from '../../generated/protocol';
import { withText } from '../../i18n/current-language';
import { text } from '../../text';
import { Cover } from './art/Cover';
import { rungOf } from './solitaire/rungs';
import { summaryText } from './text';

const summary: GameSummary = {
  title: 'Boucles',
  blurb: () => summaryText().blurb,
  players: { least: 1, most: 2 },
  minutes: 10,
  age: 8,
  Cover,
  starts: [
    {
      type: 'form',
      label: () => summaryText().starts.puzzles,
      load: () => withText('boucles', import('./ladder/Puzzles')),
    },
    {
      type: 'menu',
      label: () => summaryText().starts.duel,
      starts: [
        {
          type: 'invite',
          game: 'boucles_duel',
          label: () => text().home.create,
          hint: () => summaryText().hints.invite,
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
      ],
    },
  ],
};

export const solitaireEntry = {
  summary,
  seats: ['solo'],
  linkOptions: { board: true, daily: true, par: true, rung: true } satisfies Record<
    keyof BouclesOptions,
    true
  >,
  daily: {
    option: 'daily',
    picture: (changed) => `🧶${'🟪'.repeat(changed)}`,
    showsHelp: (view) => 'hints_used' in view && view.hints_used !== 0,
    isWritten: (options) => /\d/.test(String(options.board)) && !rungOf(options)?.move,
    text: () => summaryText().daily,
  },
  hasLadder: true,
  describeRoom: (options) => {
    const { starts, rungs, sharedBoard } = summaryText();
    const rung = rungOf(options);
    if (rung) return rungs[rung.name];
    return options.board === 'random' ? starts.random : sharedBoard;
  },
  errors: () => summaryText().errors,
  load: async () => (await withText('boucles', import('./solitaire/game'))).solitaire,
} satisfies GameEntry<'boucles'>;

export const duelEntry = {
  summary,
  seats: ['first', 'second'],
  hasBot: true,
  describeRoom: () => summaryText().starts.duel,
  load: async () => (await withText('boucles', import('./duel/game'))).duel,
} satisfies GameEntry<'boucles_duel'>;
