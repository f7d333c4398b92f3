// What is drawn over the duel's pieces: each player's end, and where a ghost would take it.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../../../browser/reduced-motion';
import type { DuelEnd, Seat } from '../../../generated/protocol';
import { seatColour, Token } from '../art/Token';
import { type Curve, centreOf, pathOf, pointsAlong, portPoint } from '../board/geometry';
import { LANDING_MS } from './runs';

interface EndProps {
  end: DuelEnd;
  /** The path along which it has just moved, if it moved. */
  arrival: { curves: Curve[]; ms: number } | undefined;
}

/** The parent keys this by move, so that the animation plays once for each. */
export function EndMark({ end, arrival }: EndProps): VNode {
  const element = useRef<SVGGElement>(null);
  const firstArrival = useRef(arrival);
  useLayoutEffect(() => {
    const way = firstArrival.current;
    if (!way || prefersReducedMotion()) return;
    const points = way.curves.flatMap((curve) => pointsAlong(curve, 8).slice(1));
    element.current?.animate(
      points.map(({ x, y }) => ({ translate: `${x}px ${y}px` })),
      { delay: LANDING_MS, duration: way.ms, fill: 'backwards' },
    );
  }, []);
  const centre = centreOf(end.cell);
  const port = portPoint(end.port);
  return (
    <g ref={element} style={{ translate: `${centre.x + port.x}px ${centre.y + port.y}px` }}>
      <Token seat={end.seat} />
    </g>
  );
}

export function Faced({ end }: { end: DuelEnd }): VNode {
  const { x, y } = centreOf(end.cell);
  return (
    <rect
      class="bc-faced"
      x={x - 49}
      y={y - 49}
      width="98"
      height="98"
      rx="10"
      stroke={seatColour(end.seat)}
    />
  );
}

export function Trail({ seat, curves }: { seat: Seat; curves: Curve[] }): VNode {
  const d = pathOf(...curves);
  return (
    <g class="bc-trail">
      <path class="edge" d={d} />
      <path d={d} stroke={seatColour(seat)} />
    </g>
  );
}

/** Stands just past the point where a run would stop. */
export function Gain({ seat, last, points }: { seat: Seat; last: Curve; points: number }): VNode {
  const [, , before, tip] = last;
  const x = tip.x + 19 * Math.sign(tip.x - before.x);
  const y = tip.y + 19 * Math.sign(tip.y - before.y);
  return (
    <g class="bc-gain" transform={`translate(${x} ${y})`}>
      <rect
        x="-21"
        y="-18"
        width="42"
        height="36"
        rx={seat === 'first' ? 18 : 5}
        fill={seatColour(seat)}
      />
      <text>+{points}</text>
    </g>
  );
}
