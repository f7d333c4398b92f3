// The room's newest sentences, in every language.
import { translated } from '../i18n/current-language';

const en = {
  room: {
    notArrived: 'not here yet',
    awaited: (name: string): string => `${name} has not seen the game yet.`,
    clocksWait: 'The clocks wait.',
    understood: 'OK',
    noRematch: 'No rematch for now.',
    formerPlayer: 'Former player',
    leftForGood: 'The other player has left, and deleted their data.',
    nobodyToRematch: 'There is nobody left here for a rematch.',
    spectator: 'spectator',
    hasLeft: 'has left, and can come back',
    seatFreed: 'Your seat was freed, which the host can do before play. You can sit down again.',
    notSentYet: 'not sent yet',
    clockUnknown: 'Clock, as it stood when the connection was lost',
  },
};

const fr: typeof en = {
  room: {
    notArrived: 'pas encore là',
    awaited: (name) => `${name} n’a pas encore vu la partie.`,
    clocksWait: 'La pendule attend.',
    understood: 'OK',
    noRematch: 'Pas de revanche pour l’instant.',
    formerPlayer: 'Ancien joueur',
    leftForGood: 'L’autre joueur est parti et a supprimé ses données.',
    nobodyToRematch: 'Il n’y a plus personne ici pour une revanche.',
    spectator: 'spectateur',
    hasLeft: 'n’est plus là, et peut revenir',
    seatFreed:
      'Votre place a été libérée, ce que l’hôte peut faire avant la partie. Vous pouvez vous rasseoir.',
    notSentYet: 'pas encore envoyé',
    clockUnknown: 'Pendule, telle qu’elle était à la coupure',
  },
};

export const tableText = translated({ '/en.ts': en, '/fr.ts': fr });
