// The replay page's words, which load with it.
import { translated } from '../i18n/language';

const en = {
  title: 'Watch a saved game',
  replayOf: (game: string): string => `Replay of ${game}`,
  unavailable: 'This replay cannot be shown',
  room: 'Room',
  toRoom: 'Go to the room',
  choose: 'Choose a file',
  orDrop: 'or drop it on this page.',
  dropNow: 'Drop the file to watch it',
  whereFrom: 'To save a game, open its replay and press Share.',
  share: 'Share',
  shareTitle: 'Share this replay',
  link: 'Link to this replay',
  download: 'Download the game',
  fileHint: 'A small JSON file that any Tablée server can play again, even once the room is gone.',
  position: 'Position in the game',
  step: (step: number, last: number): string => `Step ${step} of ${last}`,
  speed: 'Speed',
  keys: 'Arrows step, Space plays, Home and End jump.',
  controls: {
    first: 'To the start',
    previous: 'Step back',
    play: 'Play',
    pause: 'Pause',
    next: 'Step forward',
    last: 'To the end',
  },
};

const fr: typeof en = {
  title: 'Revoir une partie enregistrée',
  replayOf: (game) => `Revoir ${game}`,
  unavailable: 'Impossible de revoir cette partie',
  room: 'Salon',
  toRoom: 'Aller au salon',
  choose: 'Choisir un fichier',
  orDrop: 'ou déposez-le sur cette page.',
  dropNow: 'Déposez le fichier pour revoir la partie',
  whereFrom: 'Pour enregistrer une partie, revoyez-la et appuyez sur Partager.',
  share: 'Partager',
  shareTitle: 'Partager cette partie',
  link: 'Lien vers cette partie',
  download: 'Télécharger la partie',
  fileHint: 'Un petit fichier JSON que tout serveur Tablée sait rejouer, même le salon disparu.',
  position: 'Position dans la partie',
  step: (step, last) => `Étape ${step} sur ${last}`,
  speed: 'Vitesse',
  keys: 'Flèches : pas à pas. Espace : lecture. Début et Fin : sauter.',
  controls: {
    first: 'Au début',
    previous: 'Reculer',
    play: 'Lecture',
    pause: 'Pause',
    next: 'Avancer',
    last: 'À la fin',
  },
};

export const words = translated({ en, fr });
