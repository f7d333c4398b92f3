// The face of a piece: a square of felt with its four lengths of yarn.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Port } from '../../../generated/protocol';
import { endCurve, segmentCurve, unturned } from './geometry';
import { type Dye, Yarn } from './Yarn';

/** The piece whose first segment stands for the thread's two ends. */
export const ENDS_PIECE = 35;

export interface Strand {
  ports: [Port, Port];
  dye: Dye;
  /** For the second of the thread's ends, when it differs from the first. */
  otherDye?: Dye;
}

export interface Piece {
  piece: number;
  turns: number;
  /** With their ports as they are after the piece's turns. */
  strands: Strand[];
}

/** An angle that reaches each new turn by the shortest way, so that a transition follows it. */
function useAngle(turns: number): number {
  const quarters = useRef(turns);
  const ahead = (((turns - quarters.current) % 4) + 4) % 4;
  quarters.current += ahead === 3 ? -1 : ahead;
  return quarters.current * 90;
}

function End({ port, dye }: { port: Port; dye: Dye }): VNode {
  const curve = endCurve(port);
  const { x, y } = curve[3];
  return (
    <>
      <Yarn curve={curve} dye={dye} />
      <g class="bc-button" transform={`translate(${x} ${y})`}>
        <circle r="12" style={{ fill: dye.colour }} />
        <path d="M-3.5-3.5h0M3.5-3.5h0M-3.5 3.5h0M3.5 3.5h0" />
      </g>
    </>
  );
}

/** `spin` is a further turn that has been asked for and is not yet in `turns`. */
export function Face({ piece, turns, strands, spin = 0 }: Piece & { spin?: number }): VNode {
  const angle = useAngle(turns + spin);
  return (
    <svg
      class="bc-face"
      viewBox="-50 -50 100 100"
      aria-hidden="true"
      style={{ rotate: `${angle}deg` }}
    >
      <rect class="felt" x="-48.5" y="-48.5" width="97" height="97" rx="9" />
      <rect class="stitches" x="-43" y="-43" width="86" height="86" rx="5" />
      {strands.map(({ ports, dye, otherDye = dye }, index) => {
        const [from, to] = [unturned(ports[0], turns), unturned(ports[1], turns)];
        const key = Math.min(from, to);
        if (piece !== ENDS_PIECE || index > 0)
          return <Yarn key={key} curve={segmentCurve(from, to)} dye={dye} />;
        return (
          <g key={key}>
            <End port={from} dye={dye} />
            <End port={to} dye={otherDye} />
          </g>
        );
      })}
    </svg>
  );
}
