// The rules in a few lines, beside the board or below it.
import type { ComponentChildren, VNode } from 'preact';
import { gameText } from '../text';

export function Reminder({
  lines,
  children,
}: {
  lines: string[];
  children: ComponentChildren;
}): VNode {
  return (
    <section class="bc-rules">
      <h2>{gameText().howToPlay}</h2>
      <ul>
        {lines.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {children}
    </section>
  );
}
