// One length of yarn. It is drawn with a gap on both sides, so that it passes over those before it.
import type { VNode } from 'preact';
import { type Curve, pathOf } from './geometry';

export interface Dye {
  colour: string;
  /** Set while a loop is being picked out: true for that loop, false for the others. */
  picked?: boolean;
  /** Animates the colour along the curve, with this delay and duration. */
  grows?: { afterMs: number; forMs: number; backwards: boolean };
}

export const UNDYED: Dye = { colour: 'var(--undyed)' };

export function Yarn({ curve, dye }: { curve: Curve; dye: Dye }): VNode {
  const d = pathOf(curve);
  const { colour, picked, grows } = dye;
  const [a, b, c, end] = curve;
  return (
    <g class="bc-yarn" data-picked={picked === undefined ? undefined : String(picked)}>
      <path class="gap" d={d} />
      <path class="wool" d={d} style={{ stroke: grows ? UNDYED.colour : colour }} />
      {grows && (
        <path
          key="grows"
          class="wool grows"
          d={grows.backwards ? pathOf([end, c, b, a]) : d}
          pathLength={1}
          style={{
            stroke: colour,
            animationDelay: `${grows.afterMs}ms`,
            animationDuration: `${grows.forMs}ms`,
          }}
        />
      )}
      <path key="twist" class="twist" d={d} />
    </g>
  );
}
