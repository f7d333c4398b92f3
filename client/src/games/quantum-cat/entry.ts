// Quantum Cat as it stands on the shelf. The rest loads when the box is opened.

import type { GameEntry, GameSummary } from '../../game-kit/contract';
import { translated } from '../../i18n/language';
import { text } from '../../text';
import { Cover } from './art/Cover';
import { setGuidedRoom } from './coach/guided-game';

const summary: GameSummary = {
  title: 'Quantum Cat',
  blurb: translated({
    en: 'An invisible cat hunts four hungry mice through a maze whose tiles turn.',
    fr: 'Un chat invisible traque quatre souris affamées dans un labyrinthe qui tourne.',
  }),
  players: { least: 2, most: 2 },
  minutes: 20,
  age: 8,
  Cover,
  starts: [
    { type: 'invite', game: 'quantum_cat', look: 'primary', label: () => text().home.create },
    {
      type: 'bot',
      game: 'quantum_cat',
      level: 'easy',
      seat: 'mice',
      onStart: setGuidedRoom,
      look: 'minor',
      label: translated({ en: 'Learn to play', fr: 'Apprendre à jouer' }),
    },
  ],
};

export const quantumCatEntry: GameEntry<'quantum_cat'> = {
  summary,
  load: async () => (await import('./game')).quantumCat,
};
