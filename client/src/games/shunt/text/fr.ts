// Shunt's text in French.
import { formatNumber, plural } from '../../../i18n/format';
import type * as en from './en';

export const summary: typeof en.summary = {
  blurb:
    'Retournez des wagons, alignez-en trois d’une couleur et expédiez-les avant que la voie déborde.',
  starts: { free: 'Partie libre' },
  daily: {
    today: 'Triage du jour',
    score: (score) => `${formatNumber(score)} ${plural(score, { one: 'point', other: 'points' })}`,
    column: 'Points',
    rule: 'Le même triage pour tous. Votre première partie du jour est classée, sur son score après 100 actions.',
    unlisted: 'Cette partie ne figure pas au classement.',
  },
};

export const text: typeof en.text = {
  colours: { red: 'rouge', blue: 'bleu', green: 'vert', violet: 'violet' },
  golden: (colour) => `${colour} doré`,
  track: 'Le train, depuis la locomotive',
  freePlace: 'place libre',
  readyFlag: 'Prêt',
  score: 'Score',
  line: (line) => `Ligne ${line}`,
  toNextLine: (wagons) => `encore ${wagons} ${plural(wagons, { one: 'wagon', other: 'wagons' })}`,
  dailyScore: (score) => `Score du jour ${score}`,
  actionsLeft: (count) =>
    count === 0
      ? 'définitif'
      : `encore ${count} ${plural(count, { one: 'action', other: 'actions' })}`,
  arrivals: 'Prochaines arrivées',
  room: (count) =>
    count === 0
      ? 'Voie pleine'
      : `Encore ${count} ${plural(count, { one: 'place', other: 'places' })}`,
  depot: 'Au dépôt',
  howToScore: 'Trois voisins d’une couleur partent et marquent. Sinon, un wagon arrive.',
  emptyTrack: 'Voie vide',
  goldFactor: 'or',
  chainFactor: 'chaîne',
  call: 'Appeler un wagon',
  uncouple: 'Dételer',
  uncouplesLeft: (count) => (count === 0 ? 'épuisé' : `encore ${count}`),
  finish: 'Terminer',
  finishQuestion: 'Terminer la partie ?',
  finishWarning: (score) => `La partie s’arrête là, et vous gardez vos ${score} points.`,
  keys: 'Les flèches choisissent, Entrée joue, U dételle.',
  prompt: {
    shunt: 'Choisissez un wagon : le train s’inverse jusqu’à lui.',
    uncouple: 'Choisissez le wagon à retirer du train.',
    lone: 'Un wagon seul ne se manœuvre pas. Appelez le suivant.',
    first: 'Un seul wagon ne s’inverse pas. Visez plus loin.',
    ready: 'Un bloc est prêt : il part au prochain coup s’il reste entier.',
    lastChance: 'Dernière chance ! Expédiez un bloc, ou c’est fini.',
    replaying: (name) => `Une partie de ${name}.`,
    watching: 'Vous regardez ce triage.',
    reverse: (count) => `Inverser ${count} wagons.`,
    couple: (one, other) => `Nouvel attelage : ${one} et ${other}.`,
    remove: (wagon) => `Dételer ce wagon ${wagon}.`,
  },
  events: {
    shunted: (count) => `${count} wagons inversés.`,
    uncoupled: (wagon) => `Dételé : ${wagon}.`,
    shipped: (count) => `${count} wagons expédiés`,
    arrived: (wagon) => `Arrivé : ${wagon}.`,
    train: (wagons) => `Train : ${wagons}.`,
  },
  comparison: {
    isBest: 'C’est votre meilleure partie.',
    best: (score) => `Votre record est de ${score}.`,
    robot: (score, actions) =>
      `Sur ce triage, le robot marque ${score} points en ${actions} actions.`,
    byThen: (score) => `Vous en aviez alors ${score}.`,
  },
  ending: {
    dailyOver: 'C’était la dernière action qui compte',
    playOn: 'Continuer, hors classement',
    reasons: {
      track_full: 'La voie est pleine',
      finished: 'Terminus',
      last_action: 'Le triage ferme pour la nuit',
    },
    points: (score) => `${score} points`,
    shipped: 'Expédiés',
    chain: 'Chaîne',
    line: 'Ligne',
    actions: 'Actions',
  },
  target: {
    title: 'Objectif du jour',
    medals: ['Bronze', 'Argent', 'Or'],
    won: 'gagné',
    next: (medal, score) => `${medal} à ${score}`,
    you: 'Vous',
    bot: 'Robot',
    ahead: 'Vous avez égalé le robot, qui n’en voyait pas plus que vous.',
    stoppedEarly: (played, ranked) =>
      `Vous avez joué ${played} des ${ranked} actions qui comptent.`,
    fellBehind: (from, to, own, bot) =>
      `Vous avez surtout décroché aux actions ${from} à ${to} : ${own} points, contre ${bot} au robot.`,
  },
  rulebook: {
    goal: 'Alignez des wagons de même couleur pour les expédier, avant que la voie soit pleine.',
    chapters: {
      shunt: {
        title: 'Manœuvrer',
        text: 'Choisissez un wagon, sauf le premier. De la locomotive à ce wagon, tout revient dans l’ordre inverse.',
        house: 'On ne revient pas en arrière. Avec un seul wagon, appelez le suivant.',
      },
      ship: {
        title: 'Expédier',
        text: 'Trois wagons ou plus de même couleur à la suite partent en bloc. Le train se resserre, ce qui peut former un autre bloc : une chaîne.',
        house: 'Le bloc le plus proche de la locomotive part le premier.',
      },
      arrive: {
        title: 'Les arrivées',
        text: 'Si une manœuvre n’expédie rien, un wagon arrive en queue. La voie en contient 14 : faute de place, la partie est finie.',
        house:
          'Une arrivée ne part jamais seule. Si elle aligne trois wagons, ils partent au coup suivant, sauf si vous les séparez.',
      },
      uncouple: {
        title: 'Dételer',
        text: 'Trois fois par partie, vous pouvez retirer un wagon.',
        house: 'Vous pouvez aussi terminer à tout moment, en gardant votre score.',
      },
      score: {
        title: 'Le score',
        text: 'Trois wagons valent 60, quatre 120, cinq 200. Chaque wagon doré double le tout, jusqu’à trois fois. Multipliez ensuite par le rang dans la chaîne et par la Ligne. Une voie vide rapporte 1 200, plus 300 par Ligne, et quatre nouveaux wagons.',
        house: 'Vous montez d’une Ligne tous les 15 wagons expédiés.',
      },
      coupling: {
        title: 'Astuce : une paire en tête',
        text: 'Une manœuvre ne crée qu’un attelage : le premier wagon rejoint celui qui suit votre choix. Gardez donc une paire en tête, et choisissez le wagon juste avant un troisième de sa couleur.',
      },
      blocks: {
        title: 'Astuce : les longs blocs et l’or',
        text: 'Ce sont eux qui paient. Deux paires réunies valent deux blocs de trois, et chaque wagon doré double le tout. La médaille d’or du jour est le score d’un robot qui n’en voit pas plus que vous.',
      },
    },
    credits: 'Ce jeu suit les règles publiées de Shunt, dont la conception revient à son auteur.',
  },
};
