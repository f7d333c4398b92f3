// The chat's words, and its quick phrases.
import type { ChatLine, Phrase } from '../generated/protocol';
import { translated } from '../i18n/language';

const phrases: Record<Phrase, string> = {
  hello: 'Hello!',
  good_luck: 'Good luck!',
  well_played: 'Well played!',
  oops: 'Oops!',
  one_moment: 'One moment…',
  thanks: 'Thanks!',
  good_game: 'Good game!',
};

const en = {
  phrases,
  chat: 'Chat',
  unread: (count: number): string => `Chat, ${count} unread`,
  message: 'Message',
  send: 'Send',
  mute: 'Mute the chat',
  muted: 'The chat is muted: other people’s messages are hidden.',
  empty: 'Nobody has spoken yet.',
};

const fr: typeof en = {
  phrases: {
    hello: 'Bonjour !',
    good_luck: 'Bonne chance !',
    well_played: 'Bien joué !',
    oops: 'Oups !',
    one_moment: 'Un instant…',
    thanks: 'Merci !',
    good_game: 'Belle partie !',
  },
  chat: 'Discussion',
  unread: (count) => `Discussion, ${count} à lire`,
  message: 'Message',
  send: 'Envoyer',
  mute: 'Couper la discussion',
  muted: 'Discussion coupée : les messages des autres sont masqués.',
  empty: 'Personne n’a encore rien dit.',
};

export const chatWords = translated({ en, fr });

export const PHRASES = Object.keys(phrases) as Phrase[];

export function lineText(line: ChatLine): string {
  return 'text' in line ? line.text : chatWords().phrases[line.phrase];
}
