// The locomotive, which faces away from its train, and the depot that takes the blocks.
import type { VNode } from 'preact';
import { INK, Wheel } from './Wagon';

const COAL = '#3b6f80';
const BRASS = '#e9a84c';
const ROOF = '#b9492f';

export function LocomotiveSide(): VNode {
  return (
    <g stroke={INK} stroke-width="2" stroke-linejoin="round">
      <path d="M60 60h20" stroke-width="4" />
      <path d="M15 33 11 13h16l-4 20z" fill={COAL} />
      <path d="M31 33a6 8 0 0 1 12 0zM9 9h20v6H9z" fill={BRASS} />
      <rect x="5" y="31" width="50" height="27" rx="12" fill={COAL} />
      <path d="M19 32v25M36 32v25" stroke={BRASS} stroke-width="3" />
      <path d="M47 14h27v46H47z" fill={COAL} />
      <rect x="53" y="21" width="15" height="15" rx="3" fill="#ffeeb8" />
      <rect x="43" y="8" width="35" height="8" rx="4" fill={ROOF} />
      <path d="M1 72 8 56h67v8H12v8z" fill={ROOF} />
      <Wheel x={21} y={70} r={7} />
      <Wheel x={37} y={70} r={7} />
      <Wheel x={60} y={64} r={13} />
      <path d="M21 70h16l23-3" fill="none" stroke={BRASS} stroke-width="3" stroke-linecap="round" />
    </g>
  );
}

function LocomotiveTop(): VNode {
  return (
    <g stroke={INK} stroke-width="1.5" stroke-linejoin="round">
      <path d="M32 30v10M10 23v12M54 23v12M15 12v5M49 12v5" stroke-width="6" />
      <path d="M14 30V8l18-7 18 7v22z" fill={ROOF} />
      <rect x="20" y="5" width="24" height="26" rx="9" fill={COAL} />
      <path d="M21 20h22" stroke={BRASS} stroke-width="2" />
      <circle cx="32" cy="12" r="4.5" fill={INK} stroke={BRASS} stroke-width="2.5" />
      <rect x="11" y="23" width="42" height="15" rx="4" fill={COAL} />
      <rect x="25" y="27" width="14" height="7" rx="2" fill="#ffeeb8" />
    </g>
  );
}

export function Locomotive({ upright }: { upright: boolean }): VNode {
  return (
    <svg viewBox={upright ? '0 0 64 40' : '0 0 80 80'} aria-hidden="true">
      {upright ? <LocomotiveTop /> : <LocomotiveSide />}
    </svg>
  );
}

export function Depot({ upright }: { upright: boolean }): VNode {
  return (
    <svg viewBox={upright ? '0 0 64 40' : '0 0 80 80'} aria-hidden="true">
      {upright ? (
        <g stroke={INK} stroke-width="1.5" stroke-linejoin="round">
          <path d="M3 16h58v23H3z" fill="#f3d9a4" />
          <path d="M14 39v-8q18-16 36 0v8z" fill={INK} />
          <path d="M1 19 32 1l31 18z" fill={ROOF} />
        </g>
      ) : (
        <g stroke={INK} stroke-width="2" stroke-linejoin="round">
          <path d="M3 6h74v72H3z" fill="#f3d9a4" />
          <path d="M18 78V44a22 22 0 0 1 44 0v34z" fill={INK} />
          <path d="M-1 10 40-22l41 32z" fill={ROOF} />
          <circle cx="40" cy="-2" r="8" fill="#fff8e6" />
          <path d="M40-7v5h4" fill="none" />
        </g>
      )}
    </svg>
  );
}
