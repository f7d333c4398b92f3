// Works out what a tap on each cell would do, from the gesture under way and the server's routes.
import type { CatEvent, Cell, Route } from '../../../generated/protocol';
import { type Gesture, moveOf, type Plan, previewOf, routesOf, walkOf } from './gesture';
import { type CatScene, offered, tokensFor } from './scene';

/** What to send, and what to show of it before its receipt. */
export interface Play {
  plan: Plan;
  guess?: CatEvent[];
}

export type Tap = {
  kind: 'place' | 'move' | 'meal' | 'eat' | 'select' | 'reach';
  /** The points that it takes, if it is plain who would go. */
  cost?: number;
  /** The smallest token that would pay for it. */
  token?: number;
  /** Shown only as a dot, since no mouse has been chosen. */
  isQuiet?: boolean;
  play?: Play;
  gesture?: Gesture;
};

export type Taps = Map<Cell, Tap>;

/** A mouse that is sent to a cheese eats it. The cat's meal ends its turn, so it is confirmed. */
export function goAlong(route: Route): Play {
  const { mouse, meal } = route;
  const plan: Plan = mouse && meal ? [moveOf(route), { type: 'eat', mouse }] : [moveOf(route)];
  return { plan, guess: walkOf(route) };
}

export function aimAt(route: Route): Gesture {
  return { mode: 'aim', route, next: route.meal ? 'pounce' : 'end' };
}

const kindOf = ({ meal }: Route): Tap['kind'] => (meal ? 'meal' : 'move');

function catsTaps(scene: CatScene): Taps {
  const tap = (route: Route): Tap => {
    const [token] = tokensFor(scene, route.cost);
    const kind = kindOf(route);
    if (!token) return { kind, cost: route.cost, play: goAlong(route) };
    return { kind, token, isQuiet: route.cost === 0, gesture: aimAt(route) };
  };
  return new Map(routesOf(scene).map((route) => [route.to, tap(route)]));
}

/** Later entries overwrite earlier ones, so a tap on a mouse chooses it and does not walk there. */
function micesTaps(scene: CatScene, gesture: Gesture): Taps {
  const chosen = gesture.mode === 'walk' ? gesture.mouse : undefined;
  const routes = routesOf(scene);
  const taps: Taps = new Map();
  for (const route of routes) {
    const rivals = routes.filter(({ to }) => to === route.to);
    const own = rivals.find(({ mouse }) => mouse === chosen);
    const only = own ?? (rivals.length === 1 ? route : undefined);
    taps.set(route.to, {
      kind: kindOf(route),
      cost: only?.cost,
      isQuiet: !own,
      ...(only ? { play: goAlong(only) } : { gesture: { mode: 'ask', to: route.to } }),
    });
  }
  const walkers = scene.view.mice.filter((it) => routes.some(({ mouse }) => mouse === it.mouse));
  for (const { cell } of walkers) {
    const here = walkers.filter((other) => other.cell === cell).map(({ mouse }) => mouse);
    const mouse = here[chosen ? here.indexOf(chosen) + 1 : 0];
    taps.set(cell, { kind: 'select', gesture: { mode: 'walk', mouse, previous: chosen } });
  }
  for (const { mouse, cell } of scene.view.mice) {
    const meal = offered(scene, 'eat').find((action) => action.mouse === mouse);
    if (meal && (mouse === chosen || !taps.has(cell)))
      taps.set(cell, { kind: 'eat', play: { plan: [meal] } });
    const answer =
      gesture.mode === 'ask' && routes.find((it) => it.to === gesture.to && it.mouse === mouse);
    if (answer) taps.set(cell, { kind: 'select', cost: answer.cost, play: goAlong(answer) });
  }
  return taps;
}

export function tapsFor(scene: CatScene, gesture: Gesture): Taps {
  if (gesture.mode === 'rotate') {
    const reach = Object.entries(previewOf(scene, gesture.tile, gesture.quarters)?.reach ?? {});
    const mark = (cost: number): Tap => ({
      kind: 'reach',
      token: tokensFor(scene, cost)[0],
      isQuiet: scene.view.phase === 'mice_turn',
      cost: cost - Math.abs(gesture.quarters),
    });
    return new Map(reach.map(([cell, cost]) => [cell, mark(cost)]));
  }
  if (!['walk', 'ask', 'aim'].includes(gesture.mode)) return new Map();
  if (scene.view.phase === 'cat_turn') return catsTaps(scene);
  if (scene.view.phase === 'mice_turn') return micesTaps(scene, gesture);
  const places = offered(scene, 'hide', 'place_mouse', 'place_cheese');
  return new Map(places.map((it) => [it.cell, { kind: 'place', play: { plan: [it] } }]));
}
