// Quantum Cat as it stands on the shelf. The rest loads when the box is opened.
import { translated } from '../../i18n/language';
import type { GameBox } from '../game';
import { Cover } from './art/Cover';

export const quantumCatBox: GameBox<'quantum_cat'> = {
  kind: 'quantum_cat',
  title: 'Quantum Cat',
  blurb: translated({
    en: 'An invisible cat hunts four hungry mice through a maze whose tiles turn.',
    fr: 'Un chat invisible traque quatre souris affamées dans un labyrinthe qui tourne.',
  }),
  players: 2,
  minutes: 20,
  age: 8,
  Cover,
  load: async () => (await import('./quantum-cat')).quantumCat,
};
