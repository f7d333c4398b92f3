// Boucles as it stands on the shelf. Each mode loads when it is played.

import type { GameEntry, GameSummary, StartButton } from '../../game-kit/contract';
import { translated } from '../../i18n/language';
import { Cover } from './art/Cover';

function solo(look: StartButton['look'], options: object, en: string, fr: string): StartButton {
  return {
    type: 'solo',
    game: 'boucles',
    options: { ...options },
    look,
    label: translated({ en, fr }),
  };
}

const summary: GameSummary = {
  title: 'Boucles',
  blurb: translated({
    en: 'Turn a tangle of loops into one long thread, or race a friend along its two ends.',
    fr: 'Faites d’un écheveau de boucles un seul long fil, ou tirez-en chacun un bout, à deux.',
  }),
  players: { least: 1, most: 2 },
  minutes: 10,
  age: 8,
  Cover,
  starts: [
    solo('primary', { board: 'classic' }, 'Classic solitaire', 'Solitaire classique'),
    {
      type: 'invite',
      game: 'boucles_duel',
      look: 'plain',
      label: translated({ en: 'Duel', fr: 'Duel' }),
    },
    solo('minor', { board: 'random' }, 'Random', 'Au hasard'),
    solo('minor', { daily: true }, 'Daily', 'Du jour'),
    {
      type: 'form',
      look: 'minor',
      label: translated({ en: 'Written board', fr: 'Plateau écrit' }),
      load: () => import('./solitaire/StartForm'),
    },
  ],
};

export const solitaireEntry: GameEntry<'boucles'> = {
  summary,
  load: async () => (await import('./solitaire/game')).solitaire,
};

export const duelEntry: GameEntry<'boucles_duel'> = {
  summary,
  load: async () => (await import('./duel/game')).duel,
};
