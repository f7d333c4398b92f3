// The signs of a cat that nobody sees: its cloud, its claws, a guess, and a close call.
import type { VNode } from 'preact';

const PUFF = [-13, 13].flatMap((x) => [-13, 13].map((y) => ({ x, y })));

/** Opaque, so that neighbours melt into one cloud when their group is made translucent. */
export function Puff(): VNode {
  return (
    <g fill="#7d4cf5">
      {PUFF.map(({ x, y }) => (
        <circle key={`${x} ${y}`} cx={x} cy={y} r="18.5" />
      ))}
    </g>
  );
}

export function Sparkle(): VNode {
  return (
    <path
      d="M-16-23.5q1 6.5 7.5 7.5-6.5 1-7.5 7.5-1-6.5-7.5-7.5 6.5-1 7.5-7.5z"
      fill="#fff"
      stroke="#7443d1"
      stroke-width="1.4"
      stroke-linejoin="round"
    />
  );
}

export function Shimmer(): VNode {
  return (
    <>
      <g opacity=".36" transform="scale(.9)">
        <Puff />
      </g>
      <Sparkle />
    </>
  );
}

export function Claws({ count = 3 }: { count?: number }): VNode {
  return (
    <g fill="#c21f2f" stroke="#fff3dc" stroke-width="3" paint-order="stroke">
      {[-14, 0, 14].slice(0, count).map((x) => (
        <path key={x} d={`M${x + 9}-21Q${x + 6} 5 ${x - 9} 21Q${x - 4}-4 ${x + 9}-21Z`} />
      ))}
    </g>
  );
}

export function PencilMark(): VNode {
  return (
    <g fill="none" stroke="#4b4458" stroke-width="2.6" stroke-linecap="round">
      <path
        d="M-19-6-20-23-8-16Q0-19 8-16L20-23 19-6Q26 12 8 21Q-8 25-19 13Q-24 4-18-9"
        fill="#4b445826"
        stroke-linejoin="round"
      />
      <path d="M-6-3Q-6-9 0-9Q7-9 6-2Q5 1 0 4V7M0 14v.1" stroke-width="3.4" />
    </g>
  );
}

export function Whisker(): VNode {
  return (
    <g stroke="#7d1020" stroke-linecap="round" stroke-linejoin="round">
      <path
        d="M0-27 7-17 19-19 17-7 27 0 17 7 19 19 7 17 0 27-7 17-19 19-17 7-27 0-17-7-19-19-7-17Z"
        fill="#ffd24a"
        stroke-width="3"
      />
      <path d="M0-11V2M0 11v.1" stroke-width="6.5" />
    </g>
  );
}
