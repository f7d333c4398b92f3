// Boucles' text in French.
import { plural, withSubject } from '../../../i18n/format';
import type * as en from './en';

const count = (amount: number, one: string, many = `${one}s`): string =>
  `${amount} ${plural(amount, { one, other: many })}`;

const piecesChapter = {
  title: 'Les pièces',
  text: 'Chaque pièce a deux ouvertures par côté, reliées par quatre segments. Il n’y en a pas deux pareilles. Au bord du plateau, le chemin fait demi-tour.',
};

export const summary: typeof en.summary = {
  blurb: 'Faites d’un écheveau de boucles un seul long fil, ou tirez-en chacun un bout, à deux.',
  starts: {
    puzzles: 'Casse-tête',
    duel: 'Duel',
    random: 'Plateau au hasard',
    own: 'Votre propre plateau',
  },
  hints: {
    invite: 'Un duel entre amis, avec un lien.',
    computer: 'Un duel, sans attendre personne.',
  },
  rungs: {
    turn: 'Leçon de rotation',
    swap: 'Leçon d’échange',
    par1: 'Par 1',
    par2: 'Par 2',
    par3: 'Par 3',
    par4: 'Par 4',
    classic: 'Le plateau classique',
  },
  sharedBoard: 'Plateau partagé',
  daily: {
    today: 'Plateau du jour',
    score: (score) => `${score} ${plural(score, { one: 'case changée', other: 'cases changées' })}`,
    column: 'Cases changées',
    rule: 'Le même plateau pour tous, facile le lundi et difficile le dimanche. Votre première partie du jour est classée, au moins de cases changées, si vous la résolvez sans indice.',
    unlisted: 'Seuls les plateaux résolus sans indice sont classés.',
  },
  errors: {
    missing_piece: withSubject('Il manque une ou plusieurs pièces à ce plateau.'),
    repeated_piece: withSubject('Une pièce figure deux fois sur ce plateau.'),
    unknown_piece: withSubject(
      'Ce n’est pas une pièce : elles vont de 0 à 35, et les quarts de tour de 0 à 3.',
    ),
    already_solved: 'Ce plateau est déjà résolu.',
  },
};

export const text: typeof en.text = {
  board: 'Plateau. Les flèches déplacent le curseur, et R tourne une pièce.',
  howToPlay: 'Comment jouer',
  piece: (piece) => `pièce ${piece}`,
  ports: [
    'haut gauche',
    'haut droit',
    'côté droit en haut',
    'côté droit en bas',
    'bas droit',
    'bas gauche',
    'côté gauche en bas',
    'côté gauche en haut',
  ],
  link: (from, to) => `${from} vers ${to}`,
  ends: (first, second) => `bouts du fil : ${first} et ${second}`,
  solitaire: {
    tally: {
      loops: 'Boucles',
      thread: 'Fil',
      changed: 'Modifiées',
      par: 'Par',
      bestKnown: 'Meilleur connu',
    },
    loopName: (loop) => (loop === 0 ? 'le fil' : `boucle ${loop + 1}`),
    loopLength: (length) => count(length, 'segment'),
    changed: 'modifiée',
    goal: 'Reliez chaque boucle au fil d’or.',
    pickOne: 'Touchez une pièce, ou glissez-la sur une autre.',
    holding: (cell) => `${cell} en main.`,
    turnOrSwap: 'Retouchez pour tourner, ou échangez avec une autre.',
    turnMore: 'Retouchez pour tourner, ou prenez une autre pièce.',
    putDown: 'Reposer',
    thinking: 'Recherche d’un indice…',
    hint: 'Indice :',
    lookAt: 'Où chercher :',
    loopsMeet: (loops, area) =>
      `${loops} boucles passent par une pièce ${area}. La changer peut les relier.`,
    makeRoom: (area) => `une pièce ${area} doit changer, pour garder le fil entier.`,
    area: (from, to) => `entre ${from} et ${to}`,
    showMove: 'Le coup',
    rankedHint: {
      question: 'Prendre un indice ?',
      warning:
        'C’est votre partie classée. Avec un indice, elle ne sera pas au classement du jour.',
      yes: 'Prendre l’indice',
    },
    hintSwap: (a, b) => `échangez ${a} et ${b}.`,
    hintTurn: (cell, turns) => `tournez ${cell} ${turns} fois.`,
    watching: (name) => `${name} démêle ce plateau.`,
    swapped: (a, b) => `${a} et ${b} échangées.`,
    rotated: (cell) => `${cell} tournée.`,
    undone: 'Coup annulé.',
    reset: 'Retour au départ.',
    standing: (loops, thread) =>
      `${count(loops, 'boucle')}, et le fil compte ${count(thread, 'segment')}.`,
    tools: {
      undo: { name: 'Annuler', blockedReason: 'Il n’y a rien à annuler.' },
      reset: { name: 'Au départ', blockedReason: 'Le plateau est comme au départ.' },
      hint: { name: 'Indice', blockedReason: 'Vous avez déjà demandé un indice ici.' },
    },
    share: {
      button: 'Partager',
      title: 'Partager ce plateau',
      help: 'Ce lien ouvre le même casse-tête, depuis le début.',
      link: 'Lien vers ce plateau',
      written: 'Le même plateau, par écrit :',
    },
    finish: {
      solved: 'Un seul fil !',
      givenUp: 'L’écheveau reste emmêlé',
      result: (changed) => `Résolu avec ${count(changed, 'case modifiée', 'cases modifiées')}.`,
      par: (par) => `Le par est de ${par}.`,
      atPar: 'C’est le par : impossible de faire moins.',
      bestKnown: (best) => `Le meilleur résultat connu est ${best}.`,
      atBestKnown: 'On ne connaît pas de meilleure solution.',
      searching: 'La recherche de la meilleure solution continue…',
      hints: (hints) => `${count(hints, 'indice utilisé', 'indices utilisés')}.`,
      sameBoard: 'Refaire ce plateau',
      solution: 'Solution',
      next: 'Un plateau au hasard',
    },
    rules: [
      'Échangez et tournez les pièces jusqu’à ce que le fil d’or, qui a un bouton à chaque bout, soit la seule boucle.',
      'Les cases modifiées sont violettes et cousues. Moins il y en a, mieux c’est : le par est le minimum possible.',
      'Pointez une boucle, ou sa longueur dans la liste, pour la faire ressortir.',
      'Clavier : flèches pour se déplacer, Entrée pour prendre ou échanger, R pour tourner, Échap pour reposer.',
    ],
  },
  duel: {
    name: 'Duel',
    seats: {
      first: { name: 'Or', description: 'Vous posez la première pièce.' },
      second: { name: 'Rose', description: 'Vous jouez en second, et gagnez en cas d’égalité.' },
    },
    yourTurn: 'À vous.',
    choose: 'Prenez une pièce, touchez-la pour la tourner, puis posez-la.',
    notThisWay: 'Pas ainsi.',
    closesTooSoon: 'On ne relie les deux bouts que si rien d’autre n’est jouable.',
    mustClose: 'Toute pièce relie les deux bouts : posez-en une pour fermer le fil.',
    turnOf: (name) => `${name} choisit une pièce.`,
    notYourTurn: 'Ce n’est pas votre tour.',
    place: 'Poser',
    queue: 'À venir',
    empty: 'vide',
    facedBy: (name, port) => `le bout de ${name} y entre : ${port}`,
    placed: (name, cell) => `${name} a joué en ${cell}.`,
    scored: (name, points) => `${name} marque ${points}.`,
    wouldScore: (name, points, cell) => `${name} marquerait ${points}, en filant jusqu’en ${cell}.`,
    closed: 'Le fil est fermé.',
    opening: 'Les deux bouts sont prêts à filer.',
    draw: 'Partie nulle',
    youWin: 'Vous gagnez !',
    wins: (name) => `${name} gagne`,
    score: (high, low) => `${high} à ${low}.`,
    tie: 'L’égalité profite au second joueur.',
    rules: [
      'Chacun tient un bout du fil, et pose une pièce sur la case qui lui fait face.',
      'Les deux bouts filent alors. Chaque segment parcouru par le vôtre vaut un point, qui que ce soit qui ait posé la pièce.',
      'On ne relie les deux bouts que si rien d’autre n’est jouable. La partie s’arrête alors.',
      'Le meilleur score gagne, et l’égalité profite au second joueur.',
    ],
  },
  reasons: {
    points: ({ played, better }) =>
      `Cette pièce a marqué ${played}, quand la meilleure marque ${better}.`,
    gift: ({ played, better }) =>
      `Cela laissait l’autre bout marquer ${played} d’ici son tour. La meilleure pièce n’en laisse que ${better}.`,
    later_points: ({ points }) =>
      `La meilleure pièce vaut ${count(points, 'point', 'points')} de plus, trois tours plus loin.`,
    decisive: () =>
      'Cette pièce pouvait décider de la partie. La meilleure mène à une meilleure fin, quoi qu’on réponde.',
  },
  ladder: {
    help: 'Le par est le moins de cases à changer. Égalez-le sans indice pour gagner une étoile.',
    solved: 'résolu',
    star: 'résolu au par',
    next: (rung) => `Ensuite : ${rung}`,
    lesson: 'Leçon :',
    turn: 'la boucle bleue croise le fil d’or sur la pièce marquée. Touchez-la deux fois pour la tourner.',
    swap: 'un échange aussi relie des boucles. Touchez une pièce marquée, puis l’autre.',
    astray: 'c’était un autre coup. Revenez au départ, et jouez celui qui est marqué.',
    learnt:
      'Les chemins ont changé de partenaire dans la pièce, et deux boucles n’en font plus qu’une.',
  },
  startForm: {
    tap: 'Touchez deux pièces pour les échanger, ou la même encore pour la tourner.',
    par: (par, loops) => `${loops} boucles. Le par est de ${par}.`,
    bestKnown: (best, loops) => `${loops} boucles. Le meilleur résultat connu est ${best}.`,
    label: 'Ou collez un lien, ou les 36 pièces rangée par rangée',
    help: 'Pour chacune : son numéro (0 à 35), un point, et ses quarts de tour (0 à 3). Espaces, virgules et retours à la ligne conviennent.',
    submit: 'Jouer ce plateau',
  },
  solitaireRulebook: {
    goal: 'Faites de toutes les boucles un seul fil, en modifiant le moins de cases possible.',
    chapters: {
      pieces: piecesChapter,
      thread: {
        title: 'Le fil',
        text: 'Une pièce porte les deux bouts du fil d’or. Chaque autre couleur est une boucle à lui rattacher.',
        house: 'Les deux bouts sont de part et d’autre d’un coin.',
      },
      moves: {
        title: 'Échanger et tourner',
        text: 'Touchez deux pièces pour les échanger, ou deux fois la même pour la tourner. Une case modifiée est violette et cousue.',
        house: 'Tourner la pièce des deux bouts compte toujours comme une modification.',
      },
      par: {
        title: 'Le par',
        text: 'C’est gagné quand le fil est la seule boucle. Vous pouvez défaire, recommencer ou demander un indice.',
        house:
          'Votre résultat est le nombre de cases modifiées. Le par est le minimum possible : 6 sur le plateau classique.',
      },
    },
    credits: 'Boucles est un jeu de Bernard Girette (1979).',
  },
  duelRulebook: {
    goal: 'Vous tenez chacun un bout du fil. Faites filer le vôtre le plus loin.',
    chapters: {
      pieces: piecesChapter,
      ends: {
        title: 'Poser une pièce',
        text: 'Prenez une des trois pièces offertes, tournez-la à votre guise, et posez-la sur la case vide devant votre bout.',
        house: 'Tout le duel est de nous.',
      },
      running: {
        title: 'Filer et marquer',
        text: 'Les deux bouts suivent alors leur chemin jusqu’à une case vide. Chaque segment parcouru par le vôtre vaut un point, même au tour de l’autre.',
      },
      closing: {
        title: 'Fermer le fil',
        text: 'On ne relie les deux bouts que faute d’autre coup. Cela ne rapporte rien et finit la partie. Le meilleur score gagne, et l’égalité profite au second joueur.',
      },
    },
    credits: 'Boucles et ses pièces sont de Bernard Girette (1979). Le duel est de Tablée.',
  },
};
