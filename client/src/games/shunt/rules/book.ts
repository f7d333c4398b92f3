// The words of Shunt's rules panel.

import type { Book } from '../../../game-kit/Rulebook';
import { translated } from '../../../i18n/language';

export const book = translated<Book<'shunt' | 'ship' | 'arrive' | 'uncouple' | 'score'>>({
  en: {
    goal: 'Put wagons of one colour side by side to ship them, before the track fills up.',
    chapters: {
      shunt: {
        title: 'Shunt',
        text: 'Pick any wagon but the first. Everything from the locomotive to that wagon comes back in reverse order.',
        house: 'There is no undo. With only one wagon, call the next.',
      },
      ship: {
        title: 'Ship',
        text: 'Three or more of a colour in a row leave as a block. The train closes up, which may make another block: a chain.',
        house: 'The block nearest the locomotive ships first.',
      },
      arrive: {
        title: 'Arrivals',
        text: 'If a shunt ships nothing, a wagon joins the back. The track holds 14: when there is no room, the game is over.',
        house:
          'An arrival never ships by itself. If it makes three in a row, they leave with your next move, unless you split them.',
      },
      uncouple: {
        title: 'Uncouple',
        text: 'Three times a game, you may take a wagon away.',
        house: 'You may also finish at any time, and keep your score.',
      },
      score: {
        title: 'Score',
        text: 'Three wagons are worth 60, four 120, five 200. Each gold wagon doubles that, up to three times. Then multiply by the place in the chain and by the Line. An empty track earns 1,200, plus 300 for each Line, and four new wagons.',
        house: 'You go up a Line for every 15 wagons shipped.',
      },
    },
    credits:
      'This follows the published rules of Shunt, and the game’s design is its author’s. House rules are what Tablée decided.',
  },
  fr: {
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
    },
    credits:
      'Ce jeu suit les règles publiées de Shunt, dont la conception revient à son auteur. Les règles maison sont de Tablée.',
  },
});
