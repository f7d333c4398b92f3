// The two players' buttons, which differ in shape as well as in colour.
import type { VNode } from 'preact';
import type { Seat } from '../../../generated/protocol';

export const seatColour = (seat: Seat): string => (seat === 'first' ? '#ffc94a' : '#ff8496');

export function Token({ seat }: { seat: Seat }): VNode {
  return (
    <g class="bc-button" fill={seatColour(seat)}>
      {seat === 'first' ? (
        <circle r="16" />
      ) : (
        <rect x="-14" y="-14" width="28" height="28" rx="5" transform="rotate(45)" />
      )}
      <path d="M-4-4h0M4-4h0M-4 4h0M4 4h0" />
    </g>
  );
}

export function Portrait({ seat }: { seat: Seat }): VNode {
  return (
    <svg viewBox="-26 -26 52 52" aria-hidden="true">
      <rect x="-26" y="-26" width="52" height="52" rx="11" fill="#12403f" />
      <path d="M0 0C-4 22-22 6-26 18" fill="none" stroke={seatColour(seat)} stroke-width="5" />
      <Token seat={seat} />
    </svg>
  );
}
