// Boucles as it stands on the shelf. Each mode loads when it is played.
import { translated } from '../../i18n/language';
import type { GameBox, ShelfEntry, Start } from '../game';
import { Cover } from './art/Cover';

function solo(look: Start['look'], options: object, en: string, fr: string): Start {
  return {
    way: 'solo',
    game: 'boucles',
    options: { ...options },
    look,
    label: translated({ en, fr }),
  };
}

const box: GameBox = {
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
      way: 'invite',
      game: 'boucles_duel',
      look: 'plain',
      label: translated({ en: 'Duel', fr: 'Duel' }),
    },
    solo('minor', { board: 'random' }, 'Random', 'Au hasard'),
    solo('minor', { daily: true }, 'Daily', 'Du jour'),
    {
      way: 'form',
      look: 'minor',
      label: translated({ en: 'Written board', fr: 'Plateau écrit' }),
      load: () => import('./solitaire/StartForm'),
    },
  ],
};

export const solitaireEntry: ShelfEntry<'boucles'> = {
  box,
  load: async () => (await import('./solitaire/solitaire')).solitaire,
};

export const duelEntry: ShelfEntry<'boucles_duel'> = {
  box,
  load: async () => (await import('./duel/duel')).duel,
};
