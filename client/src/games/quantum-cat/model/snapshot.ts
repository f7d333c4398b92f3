// What stands on the board at one moment, and what an event does to that picture.
import type {
  BoxView,
  CatEvent,
  CatView,
  Cell,
  Edge,
  LastSeen,
  Mouse,
  MouseView,
  Rotation,
  Tile,
} from '../../../generated/protocol';
import { bothSides, quartersOf, turnCell, turnEdge } from './geometry';
import { movedOdds, type Odds } from './odds';
import type { CatScene } from './scene';
import { turnsOf } from './turns';

export const BOX_CELL: Cell = 'e5';

export interface Wall {
  edge: Edge;
  hole: boolean;
  barrier: boolean;
}

export interface Snapshot {
  walls: Wall[];
  /** Each tile's net quarter turns. */
  spins: Partial<Record<Tile, number>>;
  /** Milton, while this viewer is certain of his cell. */
  cat: Cell | null;
  sighting: LastSeen | null;
  mice: MouseView[];
  cheering: boolean;
  cheeses: Cell[];
  box: BoxView | null;
  cloud: Cell[];
  likelihood: Odds;
  risk: Odds;
  pencilled: Cell[];
  /** The paths of the last turn and of this one, and the tiles that turned in them. */
  walks: Cell[][];
  rotations: Rotation[];
  /** The last turn's catch or, once the game is over, all of them. */
  catches: { mouse: Mouse; cell: Cell }[];
  /** Once the game is over: where Milton went, and where he came closest. */
  trail: Cell[];
  closestCall: Cell | null;
}

export const BARE: Snapshot = {
  walls: [],
  spins: {},
  cat: null,
  sighting: null,
  mice: [],
  cheering: false,
  cheeses: [],
  box: null,
  cloud: [],
  likelihood: {},
  risk: {},
  pencilled: [],
  walks: [],
  rotations: [],
  trail: [],
  catches: [],
  closestCall: null,
};

export function wallsOf(maze: Pick<CatView, 'walls' | 'holes' | 'barriers'>): Wall[] {
  return maze.walls.map((edge) => ({
    edge,
    hole: maze.holes.includes(edge),
    barrier: maze.barriers.includes(edge),
  }));
}

/** A sighting holds until the cat's next turn is known. */
function certainCell({ cat, cloud, last_seen, phase, round }: CatView): Cell | null {
  const isFresh = last_seen?.round === (phase === 'cat_turn' ? round - 1 : round);
  return cat ?? (isFresh ? last_seen.cell : (cloud?.length === 1 && cloud[0]) || null);
}

export function snapshotOf({ view, events }: CatScene): Snapshot {
  const marks = events.filter(({ type }) => type === 'rotated' || type === 'mouse_eaten');
  const { spins, catches } = marks.reduce(after, BARE);
  const recent = turnsOf(events).slice(-2);
  const recently = recent.flatMap((turn) => turn.events).reduce(after, BARE);
  const standing: Snapshot = {
    ...BARE,
    walls: wallsOf(view),
    spins,
    cat: certainCell(view),
    mice: view.mice,
    cheeses: view.cheeses,
    box: view.box,
  };
  if (view.phase === 'over') {
    return {
      ...standing,
      cheering: true,
      trail: view.hindsight?.trail.map(({ cell }) => cell) ?? [],
      catches,
      closestCall: view.hindsight?.closest_call?.cell ?? null,
    };
  }
  return {
    ...standing,
    sighting: view.last_seen,
    cloud: view.cloud ?? [],
    likelihood: view.likelihood ?? {},
    risk: view.risk ?? {},
    walks: recently.walks,
    rotations: recently.rotations,
    catches: recently.catches,
  };
}

function turned(snapshot: Snapshot, rotation: Rotation): Snapshot {
  const turn = (cell: Cell): Cell => turnCell(cell, rotation);
  const carry = <Thing extends { cell: Cell }>(thing: Thing): Thing => ({
    ...thing,
    cell: turn(thing.cell),
  });
  const { spins } = snapshot;
  return {
    ...snapshot,
    walls: snapshot.walls.map((wall) => ({ ...wall, edge: turnEdge(wall.edge, rotation) })),
    spins: { ...spins, [rotation.tile]: (spins[rotation.tile] ?? 0) + quartersOf(rotation) },
    cat: snapshot.cat && turn(snapshot.cat),
    sighting: snapshot.sighting && carry(snapshot.sighting),
    mice: snapshot.mice.map(carry),
    cheeses: snapshot.cheeses.map(turn),
    cloud: snapshot.cloud.map(turn),
    likelihood: movedOdds(snapshot.likelihood, turn),
    risk: movedOdds(snapshot.risk, turn),
    walks: snapshot.walks.map((walk) => walk.map(turn)),
    rotations: [...snapshot.rotations, rotation],
    catches: snapshot.catches.map(carry),
  };
}

/** The picture after an event, until the server's next view replaces it. */
export function after(snapshot: Snapshot, event: CatEvent): Snapshot {
  const changeMouse = (mouse: Mouse, change: Partial<MouseView>): MouseView[] =>
    snapshot.mice.map((it) => (it.mouse === mouse ? { ...it, ...change } : it));
  switch (event.type) {
    case 'rotated':
      return turned(snapshot, event);
    case 'cat_moved':
      return {
        ...snapshot,
        cat: event.path.at(-1) ?? null,
        walks: [...snapshot.walks, event.path],
      };
    case 'mouse_moved':
      return {
        ...snapshot,
        mice: changeMouse(event.mouse, { cell: event.path.at(-1) }),
        walks: [...snapshot.walks, event.path],
      };
    case 'mouse_eaten':
      return {
        ...after(snapshot, { type: 'revealed', cell: event.cell }),
        mice: snapshot.mice.filter(({ mouse }) => mouse !== event.mouse),
        catches: [...snapshot.catches, event],
      };
    case 'cheese_eaten':
      return {
        ...snapshot,
        mice: changeMouse(event.mouse, { resting: true }),
        cheeses: snapshot.cheeses.filter((cell) => cell !== event.cell),
      };
    case 'shown':
    case 'revealed': {
      const cloud = snapshot.cloud.length > 0 ? [event.cell] : [];
      return { ...snapshot, cat: event.cell, sighting: null, cloud, likelihood: {} };
    }
    case 'dug': {
      const dig = (wall: Wall): Wall =>
        bothSides(event.wall).includes(wall.edge) ? { ...wall, hole: true } : wall;
      return { ...snapshot, walls: snapshot.walls.map(dig) };
    }
    default:
      return snapshot;
  }
}
