// The things of the game: cheese, the box and paw prints.
import type { ComponentChildren, VNode } from 'preact';
import { INK } from './Cat';

export function Cheese(): VNode {
  return (
    <g stroke="#7a4a08" stroke-width="1.8" stroke-linejoin="round">
      <path d="M-20-2 7-17Q17-14 20-5Z" fill="#ffe680" />
      <path d="M-20-2 20-5V13L-20 16V11A3.4 3.4 0 0 0-20 4Z" fill="#fbc324" />
      <g fill="#d98d0b" stroke="none">
        <circle cx="-7" cy="8" r="3.6" />
        <circle cx="5" cy="2" r="2.4" />
        <circle cx="13" cy="7" r="3" />
        <ellipse cx="6" cy="-9.5" rx="3.6" ry="1.8" fill="#eeb42a" />
      </g>
    </g>
  );
}

export function Box({ open }: { open: boolean }): VNode {
  return (
    <g stroke={INK} stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round">
      <path d="M-17-8H17V19H-17Z" fill="#d3a066" />
      {open ? (
        <>
          <path d="M-17-8-13-14H13L17-8Z" fill="#5c3a22" />
          <path d="M-17-8-25-14-20-20-13-14ZM17-8 25-14 20-20 13-14Z" fill="#e9c28d" />
        </>
      ) : (
        <>
          <path d="M-20-16H20V-7H-20Z" fill="#e9c28d" />
          <path
            d="M-5 1Q-5-3 0-3Q5-3 5 1Q5 4 0 6V8M0 14V14.2"
            fill="none"
            stroke="#4a2a94"
            stroke-width="3.4"
          />
        </>
      )}
    </g>
  );
}

/** Drawn in the inherited fill. */
export function PawPrint(): VNode {
  return (
    <g>
      <path d="M0-5Q9-5 15 6Q21 20 10 22Q5 22 0 21Q-5 22-10 22Q-21 20-15 6Q-9-5 0-5Z" />
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <ellipse cx="7.5" cy="-16" rx="5.6" ry="7.5" />
          <ellipse cx="19.5" cy="-5" rx="5" ry="6.5" />
        </g>
      ))}
    </g>
  );
}

export function PawToken({ paws, faceUp }: { paws: number; faceUp: boolean }): VNode {
  return (
    <g>
      <circle r="28" fill={faceUp ? '#f28a30' : '#5d5077'} stroke={INK} stroke-width="2.5" />
      <g fill={faceUp ? '#fff3dc' : 'none'} transform="translate(0 -1) scale(.92)">
        <PawPrint />
      </g>
      <text
        y={faceUp ? 17 : 8}
        text-anchor="middle"
        font-size="23"
        font-weight="800"
        fill={faceUp ? INK : '#e4dcf5'}
      >
        {paws}
      </text>
      {!faceUp && <path d="M-17 17 17-17" stroke="#e4dcf5" stroke-width="2" opacity=".6" />}
    </g>
  );
}

/** Shows a piece off the board. It is decoration: the words beside it carry the meaning. */
export function Sprite({ children }: { children: ComponentChildren }): VNode {
  return (
    <svg class="sprite" viewBox="-30 -30 60 60" aria-hidden="true">
      {children}
    </svg>
  );
}
