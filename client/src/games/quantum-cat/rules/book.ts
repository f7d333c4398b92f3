// The words of Quantum Cat's rules panel.
import { translated } from '../../../i18n/language';

const en = {
  goal: 'Milton is a cat that nobody can see. He wins by eating every mouse. The mice win by eating all nine cheeses.',
  chapters: {
    setUp: {
      title: 'Setting up',
      text: 'Milton hides on the centre tile. One mouse goes on each corner tile. Then you take turns to put down nine cheeses, never side by side. The mice put theirs two cells or more from a mouse.',
      house:
        'We drew the nine tiles. A cheese cannot go on a mouse, but it can go where the cat hides.',
    },
    walls: {
      title: 'Walls and holes',
      text: 'A step goes up, down, left or right. A wall stops everyone. A wall with a hole stops only the cat.',
      house:
        'Walls belong to their tile. To cross to the next tile, you need a way through both rims.',
    },
    cat: {
      title: 'The cat’s turn',
      text: 'Pick a paw token and spend up to that many points: one for a step, one for a rotation. Eating a mouse is free and ends the turn. The mice learn the token, never the steps. Tokens come back once all are played, and a second mouse earns the 3.',
      house: 'Milton may not eat in the first round. He walks over mice and cheese freely.',
    },
    mice: {
      title: 'The mice’s turn',
      text: 'Share three points between the mice: one for a step, one for a rotation. Eating a cheese is free, but that mouse then rests until the next turn.',
      house:
        'You need not spend every point, and mice may stand together. Meeting the cat shows nothing.',
    },
    rotating: {
      title: 'Turning a tile',
      text: 'For a point, give a tile a quarter turn, with all that is on it. The centre never turns. You may not turn a tile back the way your opponent just turned it.',
      house: 'You need not be near the tile.',
    },
    powers: {
      title: 'Cheese buys powers',
      text: 'For 2, dig a hole in a wall beside a mouse. For 3, force the cat to play a token and walk exactly that far. For 4, reveal where he is. Spent cheese still counts as eaten.',
      house: 'A forced cat cannot rotate, and eats only after his last step.',
    },
    cloud: {
      title: 'The cloud',
      text: 'The board shimmers wherever Milton can be. Press Danger to see where he could strike next.',
      house: 'The cloud is ours. It uses only what both players have seen.',
    },
    pencil: {
      title: 'The pencil',
      text: 'The mice can mark the cells where they think Milton is. Marks turn with their tiles, and nobody else sees them.',
      house: 'The pencil is ours. It replaces the cloud in this room.',
    },
    schroedinger: {
      title: 'Schrödinger’s mouse',
      text: 'The box holds a fifth mouse, with an even chance that it is already eaten. A mouse on the box may open it, and then rests. A living mouse joins the game.',
      house: 'Opening is free. A mouse still inside cannot save the others from losing.',
    },
    tunnelling: {
      title: 'Tunnelling',
      text: 'Zigzag walls are barriers, which the cat can cross.',
      house: 'That step costs two points, and the mice are not told. For them it is a wall.',
    },
    ending: {
      title: 'The end',
      text: 'The game ends when the last mouse or the last cheese is eaten.',
      house:
        'Twenty rounds with nothing eaten make a draw. You may undo within your turn, but not a reveal or the opening of the box.',
    },
  },
  credits:
    'House rules fill the gaps in the published ones. Quantum Cat is a prototype by the authors of',
};

const fr: typeof en = {
  goal: 'Milton est un chat invisible. Il gagne en croquant toutes les souris. Elles gagnent en mangeant les neuf fromages.',
  chapters: {
    setUp: {
      title: 'Mise en place',
      text: 'Milton se cache sur la tuile centrale. Une souris va sur chaque tuile de coin. Puis vous posez neuf fromages à tour de rôle, jamais côte à côte. Les souris posent les leurs à deux cases au moins d’une souris.',
      house:
        'Nous avons dessiné les neuf tuiles. Un fromage ne va pas sur une souris, mais peut aller là où se cache le chat.',
    },
    walls: {
      title: 'Murs et trous',
      text: 'Un pas va en haut, en bas, à gauche ou à droite. Un mur arrête tout le monde. Un mur troué n’arrête que le chat.',
      house:
        'Les murs font partie de leur tuile. Pour passer à la suivante, il faut franchir les deux bords.',
    },
    cat: {
      title: 'Le tour du chat',
      text: 'Choisissez un jeton patte et dépensez jusqu’à autant de points : un par pas, un par rotation. Croquer une souris est gratuit et finit le tour. Les souris voient le jeton, jamais les pas. Les jetons reviennent une fois tous joués, et la deuxième souris rapporte le 3.',
      house:
        'Milton ne mange pas à la première manche. Il passe librement sur les souris et les fromages.',
    },
    mice: {
      title: 'Le tour des souris',
      text: 'Partagez trois points entre les souris : un par pas, un par rotation. Manger un fromage est gratuit, mais la souris se repose ensuite jusqu’au tour suivant.',
      house:
        'Rien n’oblige à tout dépenser, et les souris peuvent partager une case. Croiser le chat ne montre rien.',
    },
    rotating: {
      title: 'Tourner une tuile',
      text: 'Pour un point, tournez une tuile d’un quart de tour, avec tout ce qu’elle porte. Le centre ne tourne jamais. Interdit de défaire la rotation que l’adversaire vient de jouer.',
      house: 'Inutile d’être près de la tuile.',
    },
    powers: {
      title: 'Les pouvoirs du fromage',
      text: 'Pour 2, creusez un trou dans un mur voisin d’une souris. Pour 3, forcez le chat à jouer un jeton et à faire exactement autant de pas. Pour 4, révélez où il est. Un fromage dépensé reste mangé.',
      house: 'Un chat forcé ne tourne aucune tuile, et ne mange qu’après son dernier pas.',
    },
    cloud: {
      title: 'Le nuage',
      text: 'Le plateau scintille partout où Milton peut être. Appuyez sur Danger pour voir où il peut frapper.',
      house: 'Le nuage est de nous. Il ne se sert que de ce que les deux camps ont vu.',
    },
    pencil: {
      title: 'Le crayon',
      text: 'Les souris peuvent marquer les cases où elles croient Milton. Les marques tournent avec leur tuile, et personne d’autre ne les voit.',
      house: 'Le crayon est de nous. Il remplace le nuage dans ce salon.',
    },
    schroedinger: {
      title: 'La souris de Schrödinger',
      text: 'La boîte contient une cinquième souris, déjà croquée une fois sur deux. Une souris sur la boîte peut l’ouvrir, puis se repose. Vivante, la nouvelle entre en jeu.',
      house:
        'Ouvrir est gratuit. Une souris encore enfermée ne sauve pas les autres de la défaite.',
    },
    tunnelling: {
      title: 'L’effet tunnel',
      text: 'Les murs en zigzag sont des barrières, que le chat peut traverser.',
      house: 'Ce pas coûte deux points, à l’insu des souris. Pour elles, c’est un mur.',
    },
    ending: {
      title: 'La fin',
      text: 'La partie s’arrête avec la dernière souris ou le dernier fromage.',
      house:
        'Vingt manches sans rien manger font partie nulle. On peut défaire ses coups pendant son tour, sauf révéler le chat ou ouvrir la boîte.',
    },
  },
  credits:
    'Les règles maison comblent les lacunes des règles publiées. Quantum Cat est un prototype des auteurs de',
};

export const book = translated({ en, fr });
