// The words of Boucles' two rules panels.

import type { Book, Chapter } from '../../../game-kit/Rulebook';
import { translated } from '../../../i18n/language';

const pieces: Record<'en' | 'fr', Chapter> = {
  en: {
    title: 'The pieces',
    text: 'Each piece has two openings on each side, joined by four segments. No two pieces are alike. At the edge of the board, a path bends round and comes back in.',
  },
  fr: {
    title: 'Les pièces',
    text: 'Chaque pièce a deux ouvertures par côté, reliées par quatre segments. Il n’y en a pas deux pareilles. Au bord du plateau, le chemin fait demi-tour.',
  },
};

export const solitaireBook = translated<Book<'pieces' | 'thread' | 'moves' | 'par'>>({
  en: {
    goal: 'Make one single thread out of all the loops, changing as few cells as you can.',
    chapters: {
      pieces: pieces.en,
      thread: {
        title: 'The thread',
        text: 'One piece holds the two ends of the gold thread. Every other colour is a loop that you must join to it.',
        house: 'The two ends lie either side of one corner.',
      },
      moves: {
        title: 'Swap and turn',
        text: 'Tap two pieces to swap them, or the same piece again to turn it. A cell that differs from the start is purple and stitched.',
        house: 'Turning the piece with the ends always counts as a change.',
      },
      par: {
        title: 'Par',
        text: 'You have won when the thread is the only loop. You can undo, reset or ask for a hint.',
        house:
          'Your result is the number of changed cells. Par is the fewest possible: 6 on the classic board.',
      },
    },
    credits: 'Boucles is a game by Bernard Girette (1979). House rules are what Tablée decided.',
  },
  fr: {
    goal: 'Faites de toutes les boucles un seul fil, en modifiant le moins de cases possible.',
    chapters: {
      pieces: pieces.fr,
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
    credits: 'Boucles est un jeu de Bernard Girette (1979). Les règles maison sont de Tablée.',
  },
});

export const duelBook = translated<Book<'pieces' | 'ends' | 'running' | 'closing'>>({
  en: {
    goal: 'You each hold one end of the thread. Make yours run the farthest.',
    chapters: {
      pieces: pieces.en,
      ends: {
        title: 'Lay a piece',
        text: 'Take one of the three pieces on offer, turn it as you like, and lay it on the empty cell in front of your end.',
        house: 'The whole duel is our own.',
      },
      running: {
        title: 'Run and score',
        text: 'Both ends then follow their paths until they face an empty cell. Each segment that yours runs is a point, on either player’s turn.',
      },
      closing: {
        title: 'Close the thread',
        text: 'You may join the two ends only if you have no other move. That scores nothing and ends the game. The higher score wins, and the second player wins a tie.',
      },
    },
    credits: 'Boucles and its pieces are by Bernard Girette (1979). The duel is Tablée’s.',
  },
  fr: {
    goal: 'Vous tenez chacun un bout du fil. Faites filer le vôtre le plus loin.',
    chapters: {
      pieces: pieces.fr,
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
});
