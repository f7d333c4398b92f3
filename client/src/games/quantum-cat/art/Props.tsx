// The things of the game: cheese, the box and paw prints.
import type { ComponentChildren, VNode } from 'preact';
import { CAT_HEAD, INK } from './Cat';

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

export function PawToken({ paws, faceUp = true }: { paws: number; faceUp?: boolean }): VNode {
  return (
    <g>
      <circle r="28" fill={faceUp ? '#f28a30' : '#55506a'} stroke={INK} stroke-width="2.5" />
      {faceUp && (
        <path
          d="M-17-11h.1M-6.5-19h.1M6.5-19h.1M17-11h.1"
          stroke="#fff3dc"
          stroke-width="10"
          stroke-linecap="round"
        />
      )}
      {faceUp && <ellipse cy="7" rx="18" ry="16.5" fill="#fff3dc" />}
      <text
        y={faceUp ? 18 : 10}
        text-anchor="middle"
        font-size="30"
        font-weight="800"
        fill={faceUp ? INK : '#c9c3db'}
      >
        {paws}
      </text>
      {!faceUp && <path d="M-19 19 19-19" stroke="#c9c3db" stroke-width="3" />}
    </g>
  );
}

export function PencilMark(): VNode {
  return (
    <g fill="none" stroke="#f4efe2" stroke-width="2.6" stroke-linecap="round">
      <path d={CAT_HEAD} fill="#f4efe226" stroke-linejoin="round" transform="scale(.85)" />
      <path d="M-6-3Q-6-9 0-9Q7-9 6-2Q5 1 0 4V7M0 14v.1" stroke-width="3.4" />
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
