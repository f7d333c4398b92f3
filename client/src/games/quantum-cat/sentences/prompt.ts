// Chooses the sentence that says what can be done now, or why something cannot.
import type { Cell } from '../../../generated/protocol';
import { type Gesture, selectedMouse } from '../model/gesture';
import { type CatScene, type CatTableProps, inSetUp, offered, sideOf } from '../model/scene';
import { gameText, MOUSE_NAMES } from '../text';

function instruction(scene: CatScene, gesture: Gesture): string {
  const { prompts, powers, tiles, ways } = gameText();
  const { view } = scene;
  if (gesture.mode === 'rotate') {
    const { rotation } = gesture;
    if (!rotation) return prompts.pickTile;
    return prompts.preview(tiles[rotation.tile], ways[rotation.way].toLowerCase());
  }
  if (gesture.mode !== 'walk') return powers[gesture.mode].prompt;
  if (view.phase === 'hide') return prompts.hide;
  if (view.phase === 'place_mice') return prompts.placeMouse;
  if (view.phase === 'place_cheese') return prompts.placeCheese(view.cheeses.length + 1);
  if (offered(scene, 'token').length > 0) return prompts.pickToken;
  if (view.reach.length === 0) {
    if (offered(scene, 'eat').length > 0) return prompts.eatOrEnd;
    return offered(scene, 'free').length > 0 ? prompts.freeOrEnd : prompts.end;
  }
  if (view.phase === 'cat_turn') return view.forced ? prompts.forcedWalk : prompts.catWalk;
  return gesture.mouse ? prompts.mouseWalk(MOUSE_NAMES[gesture.mouse]) : prompts.pickMouse;
}

export function promptFor(
  { scene, turn, players }: CatTableProps,
  gesture: Gesture,
): { lead: string; detail: string } {
  const { prompts, sides } = gameText();
  if (scene.legal.length > 0)
    return { lead: prompts.yourTurn, detail: instruction(scene, gesture) };
  const side = sideOf(turn ?? 'cat');
  return {
    lead: prompts.theirTurn(players[side]?.name ?? sides[side].name),
    detail: prompts.watching[scene.view.phase],
  };
}

/** Why the action behind one of the always-visible buttons is not legal now. */
export function whyNot(scene: CatScene, type: 'rotate' | 'undo' | 'end_turn'): string {
  const { blockedReasons } = gameText();
  if (scene.legal.length === 0) return blockedReasons.notYourTurn;
  if (type === 'undo')
    return scene.view.out_of_undos ? blockedReasons.outOfUndos : blockedReasons.nothingToUndo;
  if (offered(scene, 'token').length > 0) return blockedReasons.tokenFirst;
  return scene.view.points === 0 ? blockedReasons.noPoints : blockedReasons.forcedSteps;
}

/** Why a tap on this cell does nothing. */
export function whyNotHere(scene: CatScene, gesture: Gesture, cell: Cell): string {
  const { blockedReasons, obstacles } = gameText();
  const { view } = scene;
  if (scene.legal.length === 0) return blockedReasons.notYourTurn;
  if (gesture.mode !== 'walk') return instruction(scene, gesture);
  if (inSetUp(scene)) return blockedReasons.notHere;
  if (offered(scene, 'token').length > 0) return blockedReasons.tokenFirst;
  const mouse = view.mice.find((it) => it.cell === cell);
  if (mouse && view.no_eating) return obstacles[view.no_eating];
  if (view.points === 0) return blockedReasons.noPoints;
  if (view.phase !== 'mice_turn') return blockedReasons.tooFar;
  if (mouse?.resting) return blockedReasons.resting(MOUSE_NAMES[mouse.mouse]);
  return mouse || selectedMouse(gesture) ? blockedReasons.tooFar : blockedReasons.mouseFirst;
}
