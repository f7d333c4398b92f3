// The words of the settings page.
import { translated } from '../i18n/language';

const en = {
  you: 'You',
  nameSaved: 'Your name is saved.',
  browser: 'In this browser',
  language: 'Language',
  theme: 'Appearance',
  themes: { system: 'System', light: 'Light', dark: 'Dark' },
  whenYourTurn: 'When it is your turn',
  sound: { name: 'Play a sound', hint: 'Two soft notes.' },
  notify: 'Show a notification',
  notifyHints: {
    usual: 'While the game is open in a tab that you are not looking at.',
    blocked: 'The browser has not allowed them. You can allow them in its settings for this site.',
    impossible:
      'This browser cannot show them here: they need HTTPS, and on an iPhone the installed app.',
  },
  devices: 'Your other devices',
  whyLink:
    'There is no account: this browser is your key. A private link carries your name and your games to another device.',
  makeLink: 'Make a private link',
  link: 'Private link',
  qr: 'QR code of the private link',
  keepSecret:
    'Open it or scan it on your other device. Show it to nobody else: whoever has it plays as you.',
  links: (count: number): string => `Links in force: ${count}.`,
  revoke: 'Revoke the links',
  revokeQuestion: 'Revoke the links?',
  revokeWarning: 'Every other device that came by a link loses your games. This one keeps them.',
  data: 'Your data',
  whatIsKept: 'The server keeps your name, your games, your messages and your daily results.',
  erase: 'Delete my data',
  eraseQuestion: 'Delete your data?',
  eraseWarning:
    'Your name, messages and results are erased for good, on every device, and you resign your games under way. Opponents keep the moves, without your name.',
  erased: 'Your data has been deleted.',
  welcome: 'Welcome back',
  adopted: (name: string): string => `This device now plays as ${name}.`,
  toGames: 'Go to my games',
  replaceQuestion: 'Change player?',
  replaceWarning: (present: string, offered: string): string =>
    `This browser plays as ${present}, and the link is for ${offered}. If you change, the games played here so far can no longer be reached from this browser.`,
  replace: 'Change player',
  deadLink: 'This link no longer works. Make a new one on your other device.',
  retry: 'Try again',
};

const fr: typeof en = {
  you: 'Vous',
  nameSaved: 'Votre nom est enregistré.',
  browser: 'Dans ce navigateur',
  language: 'Langue',
  theme: 'Apparence',
  themes: { system: 'Système', light: 'Claire', dark: 'Sombre' },
  whenYourTurn: 'Quand c’est à vous',
  sound: { name: 'Jouer un son', hint: 'Deux notes douces.' },
  notify: 'Afficher une notification',
  notifyHints: {
    usual: 'Quand la partie est ouverte dans un onglet que vous ne regardez pas.',
    blocked:
      'Le navigateur ne les a pas autorisées. Vous pouvez le faire dans ses réglages pour ce site.',
    impossible:
      'Ce navigateur ne peut pas en afficher ici : il faut HTTPS et, sur iPhone, l’application installée.',
  },
  devices: 'Vos autres appareils',
  whyLink:
    'Il n’y a pas de compte : ce navigateur est votre clé. Un lien privé emporte votre nom et vos parties sur un autre appareil.',
  makeLink: 'Créer un lien privé',
  link: 'Lien privé',
  qr: 'Code QR du lien privé',
  keepSecret:
    'Ouvrez-le ou scannez-le sur votre autre appareil. Ne le montrez à personne : qui le détient joue en votre nom.',
  links: (count) => `Liens en vigueur : ${count}.`,
  revoke: 'Révoquer les liens',
  revokeQuestion: 'Révoquer les liens ?',
  revokeWarning: 'Tout autre appareil venu par un lien perd vos parties. Celui-ci les garde.',
  data: 'Vos données',
  whatIsKept: 'Le serveur garde votre nom, vos parties, vos messages et vos résultats du jour.',
  erase: 'Supprimer mes données',
  eraseQuestion: 'Supprimer vos données ?',
  eraseWarning:
    'Votre nom, vos messages et vos résultats sont effacés pour de bon, sur tous vos appareils, et vous abandonnez vos parties en cours. Vos adversaires gardent les coups, sans votre nom.',
  erased: 'Vos données ont été supprimées.',
  welcome: 'Vous revoilà',
  adopted: (name) => `Cet appareil joue maintenant sous le nom de ${name}.`,
  toGames: 'Voir mes parties',
  replaceQuestion: 'Changer de joueur ?',
  replaceWarning: (present, offered) =>
    `Ce navigateur joue sous le nom de ${present}, et le lien est celui de ${offered}. Si vous changez, les parties jouées ici jusqu’à présent n’y seront plus accessibles.`,
  replace: 'Changer de joueur',
  deadLink: 'Ce lien ne fonctionne plus. Créez-en un autre sur votre autre appareil.',
  retry: 'Réessayer',
};

export const words = translated({ en, fr });
