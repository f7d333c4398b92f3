// Milton. Like all the pieces, he is drawn around the origin, to fit a square of 60.
import type { VNode } from 'preact';

export const INK = '#33202b';
export const CAT_HEAD =
  'M-22-5Q-25-17-21-26Q-13-24-8-17Q0-19 8-17Q13-24 21-26Q25-17 22-5Q27 4 23 12Q17 22 0 22Q-17 22-23 12Q-27 4-22-5Z';

export function Cat(): VNode {
  return (
    <g stroke={INK} stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round">
      <path d="M-14 18Q0 24 14 18L13 24Q0 29-13 24Z" fill="#1f9c92" />
      <path d={CAT_HEAD} fill="#f28a30" />
      <g stroke="none">
        <path
          d="M-19-21Q-14-19-12-15L-19-10Q-21-16-19-21ZM19-21Q14-19 12-15L19-10Q21-16 19-21Z"
          fill="#ffc9b8"
        />
        <path
          d="M-2-17H2L0-8ZM-8-16-4.5-17-5-10ZM8-16 4.5-17 5-10ZM-24 2-17 4-24 6ZM24 2 17 4 24 6Z"
          fill="#b9541a"
        />
        <path d="M0 4Q6 4 11 9Q14 20 0 21Q-14 20-11 9Q-6 4 0 4Z" fill="#fff3dc" />
      </g>
      {[-1, 1].map((side) => (
        <g key={side} transform={`scale(${side} 1)`}>
          <path d="M4.5 2Q5-6 16-5Q17 4 10 4Q7 4 4.5 2Z" fill="#d5f28a" stroke-width="1.5" />
          <ellipse cx="10.3" cy="-0.6" rx="1.9" ry="3.7" fill={INK} stroke="none" />
          <circle cx="11.5" cy="-2.3" r="1.1" fill="#fff" stroke="none" />
          <path d="M15 10 29 8M15 13 28 15" stroke="#fff3dc" stroke-width="1.2" />
          <path d="M0 10Q1 16 7 13" fill="none" stroke-width="1.4" />
        </g>
      ))}
      <path d="M-3 7H3L0 10.5Z" fill="#e5607a" stroke-width="1.2" />
      <circle cy="25.5" r="3.2" fill="#ffd24a" stroke-width="1.3" />
    </g>
  );
}

/** Milton where he was, or where he may be. */
export function CatGhost(): VNode {
  return (
    <g stroke="#ffe2c2" stroke-width="2.2" stroke-linecap="round" stroke-linejoin="round">
      <path d={CAT_HEAD} fill="#f28a30" fill-opacity=".38" stroke-dasharray="5 5" />
      <path
        d="M-16-3Q-10-9-4-1Q-11 4-16-3ZM16-3Q10-9 4-1Q11 4 16-3Z"
        fill="#ffe2c2"
        stroke="none"
      />
      <path d="M-10-5V0M10-5V0" stroke={INK} />
    </g>
  );
}
