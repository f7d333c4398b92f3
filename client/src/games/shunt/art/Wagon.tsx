// A toy wagon, from the side (80 × 80) or from above (64 × 40).
import type { VNode } from 'preact';
import type { Colour, Wagon } from '../../../generated/protocol';

export const INK = '#33222b';
export const GOLD = '#ffcf33';
const CREAM = '#fff8e6';

/** Each symbol is centred on the origin, about 22 across. */
const LIVERIES: Record<Colour, { paint: string; symbol: string }> = {
  red: { paint: '#d63c2f', symbol: 'M0-10a10 10 0 1 0 .01 0z' },
  blue: { paint: '#1f74d0', symbol: 'M-9-9H9V9H-9z' },
  green: { paint: '#22874a', symbol: 'M0-11 11.5 9H-11.5z' },
  violet: { paint: '#8a45c4', symbol: 'M-4-11h8v7h7v8H4v7h-8V4h-7v-8h7z' },
};

export function Wheel({ x, y = 69, r = 8 }: { x: number; y?: number; r?: number }): VNode {
  return (
    <>
      <circle cx={x} cy={y} r={r} fill="#4a3640" />
      <circle cx={x} cy={y} r={r * 0.42} fill="#f3d9a4" stroke="none" />
    </>
  );
}

function Sparkle({ x, y }: { x: number; y: number }): VNode {
  return (
    <path d={`M${x} ${y - 8}q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z`} fill="#fff" stroke-width="1" />
  );
}

export function WagonSide({ colour, gold }: Wagon): VNode {
  const { paint, symbol } = LIVERIES[colour];
  return (
    <g stroke={INK} stroke-width="2" stroke-linejoin="round">
      <path d="M0 60h80" stroke-width="4" />
      {gold && <path d="M12 22l4-9h14l3 6 2-14h14l2 14 3-6h11l4 9z" fill={GOLD} />}
      <rect x="7" y="22" width="66" height="42" rx="5" fill={gold ? GOLD : paint} />
      {gold ? (
        <rect x="15" y="28" width="50" height="30" rx="3" fill={paint} stroke-width="1" />
      ) : (
        <path d="M17 26v36M63 26v36" stroke-opacity="0.25" />
      )}
      <rect x="4" y="18" width="72" height="7" rx="3.5" fill={gold ? GOLD : paint} />
      <path d={symbol} transform="translate(40 43) scale(1.1)" fill={CREAM} stroke="none" />
      <Wheel x={22} />
      <Wheel x={58} />
      {gold && <Sparkle x={68} y={10} />}
    </g>
  );
}

export function WagonTop({ colour, gold }: Wagon): VNode {
  const { paint, symbol } = LIVERIES[colour];
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <path d="M32 0v40" stroke-width="5" />
      <path d="M8 9v6M8 25v6M56 9v6M56 25v6" stroke-width="7" stroke-linecap="round" />
      <rect x="8" y="2.5" width="48" height="35" rx="6" fill={gold ? GOLD : paint} />
      {gold ? (
        <rect x="17" y="7" width="30" height="26" rx="3" fill={paint} stroke-width="1" />
      ) : (
        <path d="M15 5v30M49 5v30" stroke-opacity="0.25" />
      )}
      <path d={symbol} transform="translate(32 20) scale(.9)" fill={CREAM} stroke="none" />
      {gold && <Sparkle x={55} y={8} />}
    </g>
  );
}

export function WagonArt({ wagon, upright }: { wagon: Wagon; upright?: boolean }): VNode {
  return (
    <svg viewBox={upright ? '0 0 64 40' : '0 0 80 80'} aria-hidden="true">
      {upright ? <WagonTop {...wagon} /> : <WagonSide {...wagon} />}
    </svg>
  );
}
