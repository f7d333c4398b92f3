// Positions written by hand, for the cover, the rules and the legend.
import type { Cell, Mouse } from '../../../generated/protocol';
import { BARE, type Snapshot, wallsOf } from '../model/snapshot';

/** Each list is cells or edges, with spaces between. */
export interface Sketch {
  walls?: string;
  holes?: string;
  barriers?: string;
  cheeses?: string;
  cloud?: string;
  /** The bright part of the cloud, the likeliest cell first. */
  likely?: string;
  mice?: Partial<Record<Mouse, Cell>>;
  rest?: Partial<Snapshot>;
}

const list = (names = ''): string[] => names.split(' ').filter(Boolean);

export function sketched({ mice = {}, ...sketch }: Sketch): Snapshot {
  const [holes, barriers, cloud] = [list(sketch.holes), list(sketch.barriers), list(sketch.cloud)];
  const chance = (cell: Cell): number => {
    const rank = list(sketch.likely).indexOf(cell);
    return rank < 0 ? 0.01 : 1 / (1 + rank);
  };
  return {
    ...BARE,
    walls: wallsOf({ walls: [...list(sketch.walls), ...holes, ...barriers], holes, barriers }),
    cheeses: list(sketch.cheeses),
    cloud,
    likelihood: Object.fromEntries(cloud.map((cell) => [cell, chance(cell)])),
    mice: Object.entries(mice).map(([mouse, cell]) => ({
      mouse: mouse as Mouse,
      cell,
      resting: false,
    })),
    ...sketch.rest,
  };
}
