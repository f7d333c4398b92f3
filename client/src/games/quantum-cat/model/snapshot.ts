// What stands on the board at one moment of an animation or a preview.
import type {
  BoxView,
  CatEvent,
  Cell,
  Edge,
  Footprint,
  MouseView,
  Rotation,
  Tile,
} from '../../../generated/protocol';
import { bothSides, quartersOf, turnCell, turnEdge } from './geometry';
import { movedOdds, type Odds } from './odds';
import type { CatScene } from './scene';

export const BOX_CELL: Cell = 'e5';

export interface Wall {
  edge: Edge;
  hole: boolean;
  barrier: boolean;
}

export interface Snapshot {
  walls: Wall[];
  cat: Cell | null;
  lastSeen: Cell | null;
  mice: MouseView[];
  cheeses: Cell[];
  box: BoxView | null;
  cloud: Cell[];
  risk: Odds;
  likelihood: Odds;
  pencilled: Cell[];
  trail: Footprint[];
  nearMisses: Cell[];
  /** Each tile's net quarter turns. The board animates any change, be it a move, undo or preview. */
  spins: Partial<Record<Tile, number>>;
}

function spun(spins: Snapshot['spins'], rotation: Rotation): Snapshot['spins'] {
  return { ...spins, [rotation.tile]: (spins[rotation.tile] ?? 0) + quartersOf(rotation) };
}

export function snapshotOf({ view, events }: CatScene): Snapshot {
  return {
    walls: view.walls.map((edge) => ({
      edge,
      hole: view.holes.includes(edge),
      barrier: view.barriers.includes(edge),
    })),
    cat: view.cat,
    lastSeen: view.last_seen?.cell ?? null,
    mice: view.mice,
    cheeses: view.cheeses,
    box: view.box,
    cloud: (view.phase !== 'over' && view.cloud) || [],
    risk: view.risk ?? {},
    likelihood: view.likelihood ?? {},
    pencilled: [],
    trail: view.hindsight?.trail ?? [],
    nearMisses: view.hindsight?.near_misses.map(({ cell }) => cell) ?? [],
    spins: events.filter((event) => event.type === 'rotated').reduce(spun, {}),
  };
}

export function turned(snapshot: Snapshot, rotation: Rotation): Snapshot {
  const turn = (cell: Cell): Cell => turnCell(cell, rotation);
  return {
    walls: snapshot.walls.map((wall) => ({ ...wall, edge: turnEdge(wall.edge, rotation) })),
    cat: snapshot.cat && turn(snapshot.cat),
    lastSeen: snapshot.lastSeen && turn(snapshot.lastSeen),
    mice: snapshot.mice.map((mouse) => ({ ...mouse, cell: turn(mouse.cell) })),
    cheeses: snapshot.cheeses.map(turn),
    box: snapshot.box,
    cloud: snapshot.cloud.map(turn),
    risk: movedOdds(snapshot.risk, turn),
    likelihood: movedOdds(snapshot.likelihood, turn),
    pencilled: snapshot.pencilled.map(turn),
    trail: snapshot.trail.map((print) => ({ ...print, cell: turn(print.cell) })),
    nearMisses: snapshot.nearMisses.map(turn),
    spins: spun(snapshot.spins, rotation),
  };
}

/** The snapshot after an event, for animation only: the server's next view always replaces it. */
export function after(snapshot: Snapshot, event: CatEvent): Snapshot {
  switch (event.type) {
    case 'rotated':
      return turned(snapshot, event);
    case 'cat_moved':
      return { ...snapshot, cat: event.path.at(-1) ?? snapshot.cat };
    case 'mouse_moved': {
      const walk = (mouse: MouseView): MouseView =>
        mouse.mouse === event.mouse ? { ...mouse, cell: event.path.at(-1) ?? mouse.cell } : mouse;
      return { ...snapshot, mice: snapshot.mice.map(walk) };
    }
    case 'mouse_eaten':
      return { ...snapshot, mice: snapshot.mice.filter(({ mouse }) => mouse !== event.mouse) };
    case 'cheese_eaten':
      return { ...snapshot, cheeses: snapshot.cheeses.filter((cell) => cell !== event.cell) };
    case 'revealed':
      return { ...snapshot, lastSeen: event.cell };
    case 'dug': {
      const dig = (wall: Wall): Wall =>
        bothSides(event.wall).includes(wall.edge) ? { ...wall, hole: true } : wall;
      return { ...snapshot, walls: snapshot.walls.map(dig) };
    }
    default:
      return snapshot;
  }
}
