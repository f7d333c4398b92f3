// Chooses the sentence that says what can be done now, or why something cannot.
import type { Cell } from '../../../generated/protocol';
import { formatPercent } from '../../../i18n/format';
import { type Gesture, routesOf } from '../model/gesture';
import { houseOf } from '../model/house';
import { type Odds, riskGrade } from '../model/odds';
import { type CatScene, inSetUp, offered } from '../model/scene';
import { gameText, MOUSE_NAMES } from '../text';

export function instruction(scene: CatScene, gesture: Gesture, risk: Odds = {}): string {
  const { prompts, powers } = gameText();
  const { view } = scene;
  const needsToken = offered(scene, 'token').length > 0;
  switch (gesture.mode) {
    case 'rotate':
      if (!gesture.tile) return prompts.pickTile;
      if (gesture.quarters === 0) return prompts.turnTile;
      return needsToken ? prompts.payForRotation : prompts.confirmRotation;
    case 'ask':
      return prompts.whichMouse;
    case 'aim':
      return gesture.next === 'rotate' ? prompts.payToGoOn : prompts.confirmToken;
    case 'powers':
      return prompts.pickPower;
    case 'walk':
      break;
    default:
      return powers[gesture.mode].prompt;
  }
  if (view.phase === 'hide') return prompts.hide;
  if (view.phase === 'place_mice') return prompts.placeMouse;
  if (view.phase === 'place_cheese')
    return prompts.placeCheese({ number: view.cheeses.length + 1, all: houseOf(view).cheeses });
  if (needsToken) return prompts.aim;
  if (view.phase === 'cat_turn' && offered(scene, 'eat').length > 0) return prompts.pounce;
  if (routesOf(scene).length === 0) return prompts.end;
  if (view.phase === 'cat_turn') return view.forced ? prompts.forcedWalk : prompts.catWalk;
  const chosen = view.mice.find(({ mouse }) => mouse === gesture.mouse);
  if (!chosen) return prompts.micesWalk;
  const [name, chance = 0] = [MOUSE_NAMES[chosen.mouse], risk[chosen.cell]];
  return riskGrade(chance)
    ? prompts.atRisk({ name, risk: formatPercent(chance) })
    : prompts.mouseWalk({ name });
}

/** Why one of the turn's buttons cannot be used now. */
export function whyNot(scene: CatScene, type: 'rotate' | 'undo' | 'end_turn'): string {
  const { refusals } = gameText();
  if (scene.legal.length === 0) return refusals.notYourTurn;
  if (type === 'undo')
    return scene.view.out_of_undos ? refusals.outOfUndos : refusals.nothingToUndo;
  return scene.view.points === 0 ? refusals.noPoints : refusals.forcedSteps;
}

/** Why a tap on this cell does nothing. */
export function whyNotHere(scene: CatScene, gesture: Gesture, cell: Cell): string {
  const { refusals, obstacles } = gameText();
  const { view } = scene;
  if (scene.legal.length === 0) return refusals.notYourTurn;
  if (!['walk', 'ask', 'aim'].includes(gesture.mode)) return instruction(scene, gesture);
  if (inSetUp(scene)) return refusals.notHere;
  const mouse = view.mice.find((it) => it.cell === cell);
  if (mouse?.resting && view.phase === 'mice_turn')
    return refusals.resting({ name: MOUSE_NAMES[mouse.mouse] });
  if (mouse && cell === view.cat && view.no_eating) return obstacles[view.no_eating];
  return view.points === 0 ? refusals.noPoints : refusals.tooFar;
}
