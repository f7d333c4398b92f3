// Quantum Cat as it stands on the shelf. The rest loads when the box is opened.
import { translated } from '../../i18n/language';
import { text } from '../../i18n/text';
import type { GameBox, ShelfEntry } from '../game';
import { Cover } from './art/Cover';
import { enrol } from './learning/enrolment';

const box: GameBox = {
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
    { way: 'invite', game: 'quantum_cat', look: 'primary', label: () => text().home.create },
    {
      way: 'bot',
      game: 'quantum_cat',
      level: 'easy',
      seat: 'mice',
      onStart: enrol,
      look: 'minor',
      label: translated({ en: 'Learn to play', fr: 'Apprendre à jouer' }),
    },
  ],
};

export const quantumCatEntry: ShelfEntry<'quantum_cat'> = {
  box,
  load: async () => (await import('./quantum-cat')).quantumCat,
};
