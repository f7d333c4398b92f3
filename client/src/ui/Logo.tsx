// Tablée's logo: a round table with four stools, seen from above.
import type { VNode } from 'preact';

export function Logo(): VNode {
  return (
    <svg class="emblem" viewBox="-20 -20 40 40" aria-hidden="true">
      <circle cx="-13" cy="-13" r="6" fill="#1f8a80" />
      <circle cx="13" cy="-13" r="6" fill="#f2b632" />
      <circle cx="-13" cy="13" r="6" fill="#f2b632" />
      <circle cx="13" cy="13" r="6" fill="#7a5bc7" />
      <circle r="14.5" fill="#c2412d" stroke="var(--page)" stroke-width="2" />
      {[-5.5, 0, 5.5].map((offset) => (
        <circle key={offset} cx={offset} cy={-offset} r="2.6" fill="#fff8ea" />
      ))}
    </svg>
  );
}
