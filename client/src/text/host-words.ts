// A host's words.
import { translated } from '../i18n/language';

const en = {
  configure: 'Change the game or options',
  game: 'Game',
  freeSeat: 'Free this seat',
  access: 'Who may come in',
  locked: { name: 'Lock the room', hint: 'Nobody new can enter, even with the link.' },
  spectators: { name: 'Allow spectators', hint: 'Those with no seat may watch the game.' },
  listed: {
    name: 'List among the open tables',
    hint: 'Anyone on this server can take a free seat.',
  },
  remove: 'Remove',
  removeQuestion: 'Remove this spectator?',
  removeWarning: 'will not be able to come back, and the room will be locked.',
  keyTitle: 'This server has a key',
  key: 'Server key',
  keyHint:
    'Only those who create a room need it. Ask whoever runs the server: this browser will remember it.',
  wrongKey: 'That is not the key.',
  proceed: 'Continue',
};

const fr: typeof en = {
  configure: 'Changer de jeu ou d’options',
  game: 'Jeu',
  freeSeat: 'Libérer cette place',
  access: 'Qui peut entrer',
  locked: { name: 'Verrouiller le salon', hint: 'Plus personne n’entre, même avec le lien.' },
  spectators: { name: 'Accepter le public', hint: 'On peut regarder la partie sans y jouer.' },
  listed: {
    name: 'Afficher parmi les tables ouvertes',
    hint: 'Tout visiteur de ce serveur peut prendre une place libre.',
  },
  remove: 'Exclure',
  removeQuestion: 'Exclure cette personne ?',
  removeWarning: 'ne pourra pas revenir, et le salon sera verrouillé.',
  keyTitle: 'Ce serveur a une clé',
  key: 'Clé du serveur',
  keyHint:
    'Elle ne sert qu’à créer un salon. Demandez-la à la personne qui gère le serveur : ce navigateur la retiendra.',
  wrongKey: 'Ce n’est pas la bonne clé.',
  proceed: 'Continuer',
};

export const hostWords = translated({ en, fr });
