// The one plain line that says whose turn it is and what they can do.
import type { ComponentChildren, VNode } from 'preact';

export interface Line {
  lead: string;
  detail: string;
}

interface Props extends Line {
  mine: boolean;
  children?: ComponentChildren;
}

/** A lead that is also used as a heading gets its full stop here. */
export function Prompt({ lead, detail, mine, children }: Props): VNode {
  return (
    <div class={mine ? 'bc-prompt mine' : 'bc-prompt'}>
      <p role="status">
        <b>{/[\p{L})]$/u.test(lead) ? `${lead}.` : lead}</b> {detail}
      </p>
      {children}
    </div>
  );
}
