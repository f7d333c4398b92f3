// Works out what a tap on each cell would do, from the gesture under way and the legal actions.
import type { CatAction, Cell, Mouse, Reach, Rotation } from '../../../generated/protocol';
import { type CatScene, offered } from './scene';

/** What the player has begun and not yet sent. */
export type Gesture =
  | { mode: 'walk'; mouse?: Mouse; previous?: Mouse }
  /** `rotation` is the one being previewed. */
  | { mode: 'rotate'; rotation?: Rotation }
  | { mode: 'dig' | 'force' | 'reveal' };

export const IDLE: Gesture = { mode: 'walk' };

export type Plan = [CatAction, ...CatAction[]];

export type Tap =
  | { kind: 'place' | 'eat'; plan: Plan }
  | { kind: 'move' | 'meal'; plan: Plan; cost: number }
  | { kind: 'select'; gesture: Gesture };

export function selectedMouse(gesture: Gesture): Mouse | undefined {
  return gesture.mode === 'walk' ? gesture.mouse : undefined;
}

function canWalk({ view }: CatScene, mouse: Mouse | undefined): boolean {
  return view.reach.some((reach) => reach.mouse === mouse);
}

/** When the scene changes, a mouse stays selected for as long as it can walk. */
export function carriedOver(gesture: Gesture, scene: CatScene): Gesture {
  const mouse = selectedMouse(gesture);
  return mouse && canWalk(scene, mouse) ? { mode: 'walk', mouse } : IDLE;
}

export function moveOf({ mouse, to }: Reach): CatAction {
  return mouse ? { type: 'move', mouse, to } : { type: 'move', to };
}

function moveTap({ view }: CatScene, reach: Reach, eats: boolean): Tap {
  const mouse = reach.mouse ?? view.mice.find(({ cell }) => cell === reach.to)?.mouse;
  return eats && reach.meal && mouse
    ? { kind: 'meal', cost: reach.cost, plan: [moveOf(reach), { type: 'eat', mouse }] }
    : { kind: 'move', cost: reach.cost, plan: [moveOf(reach)] };
}

/** Later entries overwrite earlier ones, so a tap on a mouse selects it and does not walk there. */
function walkTaps(scene: CatScene, selected: Mouse | undefined, eats: boolean): Map<Cell, Tap> {
  const { view } = scene;
  const taps = new Map<Cell, Tap>();
  for (const action of offered(scene, 'hide', 'place_mouse', 'place_cheese')) {
    taps.set(action.cell, { kind: 'place', plan: [action] });
  }
  // With no mouse selected, a tap on a cheese sends the nearest mouse to it.
  const reaches = view.reach.filter(({ mouse, meal }) => mouse === selected || (!selected && meal));
  for (const reach of reaches.sort((a, b) => b.cost - a.cost)) {
    taps.set(reach.to, moveTap(scene, reach, eats));
  }
  const walkers = view.mice.filter(({ mouse }) => canWalk(scene, mouse));
  for (const { cell } of walkers) {
    const here = walkers.filter((other) => other.cell === cell).map(({ mouse }) => mouse);
    const mouse = here[selected ? here.indexOf(selected) + 1 : 0];
    taps.set(cell, { kind: 'select', gesture: { mode: 'walk', mouse, previous: selected } });
  }
  for (const action of eats ? offered(scene, 'eat') : []) {
    const cell = view.mice.find(({ mouse }) => mouse === action.mouse)?.cell;
    if (cell && (action.mouse === selected || taps.get(cell)?.kind !== 'select')) {
      taps.set(cell, { kind: 'eat', plan: [action] });
    }
  }
  return taps;
}

/** `eats` says whether a piece that is sent onto a meal also eats it. */
export function tapsFor(scene: CatScene, gesture: Gesture, eats: boolean): Map<Cell, Tap> {
  return gesture.mode === 'walk' ? walkTaps(scene, gesture.mouse, eats) : new Map();
}
