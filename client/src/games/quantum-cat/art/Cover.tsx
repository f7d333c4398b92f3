// The cover picture: Milton, in several places at once, over the maze.
import type { VNode } from 'preact';
import { Cat, CatGhost, INK } from './Cat';
import { Mouse } from './Mouse';
import { Cheese } from './Props';

const STARS = [
  [18, 20, 1],
  [120, 12, 0.7],
  [250, 22, 1],
  [282, 58, 0.6],
  [462, 20, 1.1],
  [468, 120, 0.7],
  [178, 96, 1.2],
  [14, 118, 0.7],
  [128, 124, 0.6],
  [420, 8, 0.6],
] as const;
const MICE = [
  ['golott', 50, -8],
  ['mee', 108, 5],
  ['kemorty', 166, -4],
  ['rat_bien', 224, 8],
] as const;

export function Cover(): VNode {
  return (
    <svg viewBox="0 0 480 230" aria-hidden="true">
      <rect width="480" height="230" fill="#2a1e4d" />
      {[200, 150, 104].map((radius) => (
        <circle key={radius} cx="362" cy="112" r={radius} fill="#7a5bc7" opacity=".17" />
      ))}
      {STARS.map(([x, y, size]) => (
        <path
          key={`${x} ${y}`}
          transform={`translate(${x} ${y}) scale(${size})`}
          d="M0-6Q1-1 6 0Q1 1 0 6Q-1 1-6 0Q-1-1 0-6Z"
          fill="#ffe9ad"
        />
      ))}
      <g transform="translate(362 112)" fill="none" stroke="#6fe0d2" stroke-width="1.4">
        {[-28, 28].map((tilt) => (
          <g key={tilt} transform={`rotate(${tilt})`}>
            <ellipse rx="116" ry="46" opacity=".6" />
            <circle cx={tilt < 0 ? 112 : -112} cy="-12" r="4.5" fill="#6fe0d2" />
          </g>
        ))}
      </g>
      <g transform="translate(308 124) rotate(-14) scale(2.3)" opacity=".26">
        <CatGhost />
      </g>
      <g transform="translate(416 126) rotate(14) scale(2.1)" opacity=".26">
        <CatGhost />
      </g>
      <g transform="translate(362 118) rotate(-4) scale(2.6)">
        <Cat />
      </g>
      {MICE.map(([mouse, x, tilt]) => (
        <g key={mouse} transform={`translate(${x} 163) rotate(${tilt})`}>
          <Mouse mouse={mouse} />
        </g>
      ))}
      <rect y="186" width="480" height="44" fill="#c9623a" />
      <path
        d="M0 208H480M40 194V208M120 194V208M200 194V208M280 194V208M360 194V208M440 194V208M80 208V230M160 208V230M240 208V230M400 208V230"
        stroke="#9c4225"
        stroke-width="2"
      />
      <rect x="-2" y="184" width="484" height="10" fill="#f6dfb2" stroke={INK} stroke-width="2" />
      <path d="M292 232V218A16 16 0 0 1 324 218V232" fill={INK} stroke="#f6dfb2" stroke-width="3" />
      <path d="M303 217V219M312 217V219" stroke="#fff" stroke-width="3.5" stroke-linecap="round" />
      {[322, 404].map((x) => (
        <g
          key={x}
          transform={`translate(${x} 186)`}
          stroke={INK}
          stroke-width="3"
          stroke-linecap="round"
        >
          <path d="M-19 3Q-19-14 0-14Q19-14 19 3Q19 11 0 11Q-19 11-19 3Z" fill="#fff3dc" />
          <path d="M-6 2V10M6 2V10" />
        </g>
      ))}
      <g transform="translate(451 171) scale(.85)">
        <Cheese />
      </g>
    </svg>
  );
}
