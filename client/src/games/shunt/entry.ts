// Shunt as it stands on the shelf. The yard loads when it is played.

import type { GameEntry, GameSummary } from '../../game-kit/contract';
import { translated } from '../../i18n/language';
import { Cover } from './art/Cover';

const summary: GameSummary = {
  title: 'Shunt',
  blurb: translated({
    en: 'Reverse wagons, line up three of a colour and ship them before the track fills up.',
    fr: 'Retournez des wagons, alignez-en trois d’une couleur et expédiez-les avant que la voie déborde.',
  }),
  players: { least: 1, most: 1 },
  minutes: 5,
  age: 7,
  Cover,
  starts: [
    {
      type: 'solo',
      game: 'shunt',
      options: { daily: true },
      look: 'primary',
      label: translated({ en: 'Today’s yard', fr: 'Triage du jour' }),
    },
    {
      type: 'solo',
      game: 'shunt',
      options: {},
      look: 'plain',
      label: translated({ en: 'Free play', fr: 'Partie libre' }),
    },
  ],
};

export const shuntEntry: GameEntry<'shunt'> = {
  summary,
  hasOwnFinish: true,
  load: async () => (await import('./game')).shunt,
};
