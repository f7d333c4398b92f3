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
import type { CatScene } from '../scene';
import { bothSides, quartersOf, turnCell, turnEdge } from './geometry';

export const BOX_CELL: Cell = 'e5';

export interface Wall {
  edge: Edge;
  hole: boolean;
  barrier: boolean;
}

export interface Stage {
  walls: Wall[];
  cat: Cell | null;
  lastSeen: Cell | null;
  mice: MouseView[];
  cheeses: Cell[];
  box: BoxView | null;
  cloud: Cell[];
  danger: Cell[];
  pencilled: Cell[];
  trail: Footprint[];
  nearMisses: Cell[];
  /** Each tile's net quarter turns. The board animates any change, be it a move, undo or preview. */
  spins: Partial<Record<Tile, number>>;
}

function spun(spins: Stage['spins'], rotation: Rotation): Stage['spins'] {
  return { ...spins, [rotation.tile]: (spins[rotation.tile] ?? 0) + quartersOf(rotation) };
}

export function stageOf({ view, events }: CatScene): Stage {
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
    danger: view.danger ?? [],
    pencilled: [],
    trail: view.hindsight?.trail ?? [],
    nearMisses: view.hindsight?.near_misses.map(({ cell }) => cell) ?? [],
    spins: events.filter((event) => event.type === 'rotated').reduce(spun, {}),
  };
}

export function turned(stage: Stage, rotation: Rotation): Stage {
  const turn = (cell: Cell): Cell => turnCell(cell, rotation);
  return {
    walls: stage.walls.map((wall) => ({ ...wall, edge: turnEdge(wall.edge, rotation) })),
    cat: stage.cat && turn(stage.cat),
    lastSeen: stage.lastSeen && turn(stage.lastSeen),
    mice: stage.mice.map((mouse) => ({ ...mouse, cell: turn(mouse.cell) })),
    cheeses: stage.cheeses.map(turn),
    box: stage.box,
    cloud: stage.cloud.map(turn),
    danger: stage.danger.map(turn),
    pencilled: stage.pencilled.map(turn),
    trail: stage.trail.map((print) => ({ ...print, cell: turn(print.cell) })),
    nearMisses: stage.nearMisses.map(turn),
    spins: spun(stage.spins, rotation),
  };
}

/** A picture between two views. The next view always replaces it, so it decides nothing. */
export function after(stage: Stage, event: CatEvent): Stage {
  switch (event.type) {
    case 'rotated':
      return turned(stage, event);
    case 'cat_moved':
      return { ...stage, cat: event.path.at(-1) ?? stage.cat };
    case 'mouse_moved': {
      const walk = (mouse: MouseView): MouseView =>
        mouse.mouse === event.mouse ? { ...mouse, cell: event.path.at(-1) ?? mouse.cell } : mouse;
      return { ...stage, mice: stage.mice.map(walk) };
    }
    case 'mouse_eaten':
      return { ...stage, mice: stage.mice.filter(({ mouse }) => mouse !== event.mouse) };
    case 'cheese_eaten':
      return { ...stage, cheeses: stage.cheeses.filter((cell) => cell !== event.cell) };
    case 'revealed':
      return { ...stage, lastSeen: event.cell };
    case 'dug': {
      const dig = (wall: Wall): Wall =>
        bothSides(event.wall).includes(wall.edge) ? { ...wall, hole: true } : wall;
      return { ...stage, walls: stage.walls.map(dig) };
    }
    default:
      return stage;
  }
}
