// The words of the daily puzzles, in English and in French.
import { formatNumber } from '../i18n/format';
import { translated } from '../i18n/language';

const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };
const ordinal = new Intl.PluralRules('en', { type: 'ordinal' });

const en = {
  games: {
    shunt: {
      score: (score: number): string => `${formatNumber(score)} points`,
      column: 'Points',
      rule: 'Everyone gets the same yard. Your first game of the day is ranked, on its score after 100 actions.',
      unlisted: 'This game is not listed.',
    },
    boucles: {
      score: (score: number): string => `${score} ${score === 1 ? 'cell' : 'cells'} changed`,
      column: 'Changed cells',
      rule: 'Everyone gets the same board. Your first game of the day is ranked by fewest changed cells, if you solve it with no hint.',
      unlisted: 'Only boards solved with no hint are listed.',
    },
  },
  title: (game: string): string => `Daily ${game}`,
  place: (rank: number, players: number): string =>
    `${rank}${ORDINALS[ordinal.select(rank)] ?? 'th'} of ${formatNumber(players)}`,
  rank: 'Rank',
  player: 'Player',
  nobodyYet: 'Nobody is listed yet. The first place is free.',
  nobody: 'Nobody was listed on this day.',
  today: 'Today',
  backToToday: 'Back to today',
  dayBefore: 'The day before',
  dayAfter: 'The day after',
  next: 'Next puzzle in',
  playRanked: 'Play today’s puzzle',
  practise: 'Play it again, unranked',
  playPast: 'Play this day, unranked',
  unfinished: 'Your ranked game is not finished.',
  resume: 'Resume my ranked game',
  record: 'Your record',
  streak: 'Day streak',
  daysPlayed: 'Days played',
  bestDaily: 'Best daily',
  best: 'Best game',
  ranked: 'Ranked',
  practice: 'Practice',
  isRanked: 'This is your ranked game.',
  isPractice: 'This game is practice: it is not ranked.',
  yourRanked: 'Your ranked game:',
  listAs: 'List me as',
  save: 'Save',
  share: 'Copy my result',
  shared: 'Your result, with no spoiler',
  copyByHand: 'The text is selected: copy it from there.',
  inARow: (days: number): string => `${days} days in a row`,
};

const fr: typeof en = {
  games: {
    shunt: {
      score: (score) => `${formatNumber(score)} ${score > 1 ? 'points' : 'point'}`,
      column: 'Points',
      rule: 'Le même triage pour tous. Votre première partie du jour est classée, sur son score après 100 actions.',
      unlisted: 'Cette partie ne figure pas au classement.',
    },
    boucles: {
      score: (score) => `${score} ${score > 1 ? 'cases changées' : 'case changée'}`,
      column: 'Cases changées',
      rule: 'Le même plateau pour tous. Votre première partie du jour est classée, au moins de cases changées, si vous la résolvez sans indice.',
      unlisted: 'Seuls les plateaux résolus sans indice sont classés.',
    },
  },
  title: (game) => `${game} du jour`,
  place: (rank, players) => `${rank}${rank === 1 ? 're' : 'e'} place sur ${formatNumber(players)}`,
  rank: 'Rang',
  player: 'Nom',
  nobodyYet: 'Personne n’est encore classé. La première place est libre.',
  nobody: 'Personne n’a été classé ce jour-là.',
  today: 'Aujourd’hui',
  backToToday: 'Revenir à aujourd’hui',
  dayBefore: 'La veille',
  dayAfter: 'Le lendemain',
  next: 'Prochain défi dans',
  playRanked: 'Jouer le défi du jour',
  practise: 'Rejouer, hors classement',
  playPast: 'Jouer ce jour, hors classement',
  unfinished: 'Votre partie classée n’est pas terminée.',
  resume: 'Reprendre ma partie classée',
  record: 'Votre palmarès',
  streak: 'Jours de suite',
  daysPlayed: 'Jours joués',
  bestDaily: 'Meilleur défi',
  best: 'Meilleure partie',
  ranked: 'Classée',
  practice: 'Essai',
  isRanked: 'C’est votre partie classée.',
  isPractice: 'Cette partie est un essai : elle n’est pas classée.',
  yourRanked: 'Votre partie classée :',
  listAs: 'Mon nom au classement',
  save: 'Valider',
  share: 'Copier mon résultat',
  shared: 'Votre résultat, sans rien dévoiler',
  copyByHand: 'Le texte est sélectionné : il reste à le copier.',
  inARow: (days) => `${days} jours de suite`,
};

export const words = translated({ en, fr });
