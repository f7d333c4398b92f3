// What the player has begun and not yet sent, and the events that it would come to.
import type {
  CatAction,
  CatEvent,
  Cell,
  Mouse,
  Rotation,
  RotationPreview,
  Route,
  Tile,
} from '../../../generated/protocol';
import type { CatScene } from './scene';

export type Gesture =
  /** `previous` is the mouse that was chosen before this one, which may want to join it. */
  | { mode: 'walk'; mouse?: Mouse; previous?: Mouse }
  /** Several mice can get there. */
  | { mode: 'ask'; to: Cell }
  /** The cat has chosen where to go, and has yet to pay with a token. */
  | { mode: 'aim'; route: Route; next: 'pounce' | 'end' | 'rotate' }
  /** A tile is lifted, and turned so many quarters clockwise. */
  | { mode: 'rotate'; tile?: Tile; quarters: number }
  | { mode: 'powers' | 'dig' | 'force' | 'reveal' };

export const IDLE: Gesture = { mode: 'walk' };
export const ROTATING: Gesture = { mode: 'rotate', quarters: 0 };

export type Plan = [CatAction, ...CatAction[]];

export function routesOf({ view }: CatScene): Route[] {
  return view.routes ?? [];
}

export function moveOf({ mouse, to }: Route): CatAction {
  return mouse ? { type: 'move', mouse, to } : { type: 'move', to };
}

export function walkOf({ mouse, path }: Route): CatEvent[] {
  if (path.length < 2) return [];
  return [mouse ? { type: 'mouse_moved', mouse, path } : { type: 'cat_moved', path }];
}

export function rotationsOf(tile: Tile | undefined, quarters: number): Rotation[] {
  const way = quarters > 0 ? 'clockwise' : 'anticlockwise';
  return tile ? Array.from({ length: Math.abs(quarters) }, () => ({ tile, way })) : [];
}

/** Absent if the server does not offer to turn the tile that far. */
export function previewOf(
  { view }: CatScene,
  tile: Tile | undefined,
  quarters: number,
): RotationPreview | undefined {
  const [rotation] = rotationsOf(tile, quarters);
  return view.previews?.find(
    (it) => it.tile === tile && it.way === rotation?.way && it.times === Math.abs(quarters),
  );
}

export function eventsOf(gesture: Gesture): CatEvent[] {
  if (gesture.mode === 'aim') return walkOf(gesture.route);
  if (gesture.mode !== 'rotate') return [];
  return rotationsOf(gesture.tile, gesture.quarters).map((it) => ({ type: 'rotated', ...it }));
}
