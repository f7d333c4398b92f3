// The kinds of wall, each with its own shape and colour. A wall lies along x, around the origin.
import type { VNode } from 'preact';

export function WallBody({ hole, barrier }: { hole: boolean; barrier: boolean }): VNode {
  if (barrier) {
    return (
      <g fill="none" stroke-linecap="round" stroke-linejoin="round">
        <path d="M-26 0H26" stroke="#b5f3ec" stroke-width="11" />
        <path
          d="M-27 0l3-4 6 8 6-8 6 8 6-8 6 8 6-8 6 8 6-8 3 4"
          stroke="#04707f"
          stroke-width="3"
        />
      </g>
    );
  }
  if (hole) return <path d="M-27 0H27" stroke="#c4532b" stroke-width="7" stroke-linecap="round" />;
  return (
    <g stroke-linecap="round">
      <path d="M-28 0H28" stroke="#2f2352" stroke-width="9" />
      <path d="M-26 0H26" stroke="#6a5a9c" stroke-width="1.6" />
    </g>
  );
}

/** Drawn upright over the middle of its wall, whichever way that runs. */
export function MouseHole(): VNode {
  return (
    <g transform="scale(.8)">
      <path
        d="M-9.5 9V-1A9.5 9.5 0 0 1 9.5-1V9Z"
        fill="#fffaf0"
        stroke="#a63f1c"
        stroke-width="2"
        stroke-linejoin="round"
      />
      <path d="M-5 9V0A5 5 0 0 1 5 0V9Z" fill="#33202b" />
    </g>
  );
}
