// The cover picture: a ball of golden yarn whose thread loops through the others.
import type { VNode } from 'preact';

const FELT = '#12403f';
const GOLD = '#ffc94a';
const STRANDS = [
  ['#f27d8e', 'M236-10C226 60 300 120 262 160S196 130 244 96 330 40 318-10'],
  ['#6cc4f5', 'M490 40C430 10 400 30 420 110S400 250 330 200 270 210 262 244'],
  ['#b9a0ff', 'M-10 140C40 110 70 130 76 170S130 236 150 196 96 130 150 122 216 190 204 244'],
  ['#8fdc8a', 'M490 150C440 140 430 200 456 206S480 170 440 176 400 220 404 244'],
  [
    GOLD,
    'M350 150C300 226 226 214 196 176S214 118 222 150 170 214 120 196 78 132 106 140 90 206 30 196',
  ],
] as const;
const WINDINGS = [
  [-28, [-44, -33, -22, -11, 0, 11, 22, 33, 44]],
  [52, [-11, 0, 11, 22]],
  [118, [18, 29, 40]],
] as const;
const BALL = 60;

function Yarn({ d, colour }: { d: string; colour: string }): VNode {
  return (
    <>
      <path d={d} stroke={FELT} stroke-width="16" />
      <path d={d} stroke={colour} stroke-width="9" />
      <path d={d} stroke={FELT} stroke-width="2" stroke-dasharray="4 7" opacity=".3" />
    </>
  );
}

export function Cover(): VNode {
  return (
    <svg viewBox="0 0 480 230" aria-hidden="true" fill="none" stroke-linecap="round">
      <rect width="480" height="230" fill={FELT} />
      <path
        d="M0 76H480M0 154H480M80 0V230M160 0V230M240 0V230M320 0V230M400 0V230"
        stroke="#fff"
        stroke-dasharray="5 6"
        opacity=".13"
      />
      {STRANDS.map(([colour, d]) => (
        <Yarn key={colour} d={d} colour={colour} />
      ))}
      <circle cx="30" cy="196" r="10" fill={GOLD} stroke={FELT} stroke-width="3" />
      <g transform="translate(362 104)">
        <circle r={BALL + 7} fill={FELT} />
        <circle r={BALL + 2} fill="#d9922a" />
        {WINDINGS.map(([angle, offsets]) =>
          offsets.map((y) => {
            const x = Math.sqrt(BALL ** 2 - y ** 2) - 2;
            const d = `M${-x} ${y}Q0 ${y * 1.5 + 8} ${x} ${y}`;
            return (
              <g key={`${angle} ${y}`} transform={`rotate(${angle})`}>
                <path d={d} stroke="#a9661a" stroke-width="13" />
                <path d={d} stroke={GOLD} stroke-width="9" />
              </g>
            );
          }),
        )}
      </g>
    </svg>
  );
}
