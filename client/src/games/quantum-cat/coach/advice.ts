// What the coach says. Each tip must fit three short lines on a phone.
import { translated } from '../../../i18n/language';
import type { Tip } from './tips';

type Advice = Record<Tip | 'coach' | 'next' | 'dismiss', string>;

const en: Advice = {
  coach: 'Coach',
  next: 'Next tip',
  dismiss: 'Dismiss the coach',
  welcome: 'You are the mice! Eat all nine cheeses before Milton, the invisible cat, eats you.',
  placeMice: 'Tap a green cell in each of the four corners to put a mouse there.',
  placeCheese: 'Put cheese near your mice, far from the middle. Quick set-up can do it for you.',
  move: 'Your mice share 3 steps a turn. Tap a mouse, then a numbered cell.',
  eat: 'A cheese is in reach! Tap its yellow cell to run there and eat it.',
  endTurn: 'No steps left. Press End turn, and Milton will sneak about.',
  cloud: 'Milton is somewhere in the purple cloud. The bigger his paw token, the more it grows.',
  caught: 'Ouch! But now you know where Milton was. One mouse is enough to win.',
  powers: 'Eaten cheese buys powers: dig a hole, force Milton’s token, or reveal him.',
  danger: 'Press Danger: red claws show where Milton could pounce next.',
  rotate: 'Press Rotate to turn a tile for 1 point. Open a short cut, or wall Milton off!',
  holes: 'Mice slip through the little doors in red walls. Milton has to go round.',
  playOn: 'Head for the cheese, and keep out of the cloud when you can.',
  farewell: 'You know it all now. Good luck! Afterwards, the replay shows where Milton went.',
};

const fr: Advice = {
  coach: 'Guide',
  next: 'Conseil suivant',
  dismiss: 'Fermer le guide',
  welcome: 'Vous êtes les souris ! Mangez les neuf fromages sans vous faire croquer par Milton.',
  placeMice: 'Touchez une case verte dans chacun des quatre coins pour y poser une souris.',
  placeCheese: 'Posez les fromages près de vos souris, ou prenez la mise en place rapide.',
  move: 'Vos souris ont 3 pas par tour. Touchez-en une, puis une case à chiffre.',
  eat: 'Un fromage est à portée ! Touchez sa case jaune pour aller le manger.',
  endTurn: 'Plus de pas. Appuyez sur Fin du tour, et Milton va rôder.',
  cloud: 'Milton se cache dans le nuage violet. Plus son jeton est fort, plus le nuage grandit.',
  caught: 'Aïe ! Mais vous savez où était Milton. Une seule souris suffit pour gagner.',
  powers: 'Les fromages mangés paient des pouvoirs : creuser, forcer ou révéler Milton.',
  danger: 'Appuyez sur Danger : les griffes montrent où Milton peut bondir.',
  rotate: 'Pivoter tourne une tuile pour 1 point. Ouvrez un raccourci, ou bloquez Milton !',
  holes: 'Les souris passent par les portes des murs rouges. Milton doit faire le tour.',
  playOn: 'Filez vers les fromages, en évitant le nuage si possible.',
  farewell: 'Vous savez tout. Bonne chance ! À la fin, revoyez où Milton est passé.',
};

export const advice = translated({ en, fr });
