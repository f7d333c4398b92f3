// The one plain line that says whose turn it is and what they can do, with the points left.
import type { VNode } from 'preact';
import type { Hand } from '../hand';
import type { CatTableProps } from '../scene';
import { promptFor } from '../strings/prompt';
import { words } from '../strings/words';

interface Props {
  table: CatTableProps;
  hand: Hand;
  pencilling: boolean;
}

export function Prompt({ table, hand, pencilling }: Props): VNode {
  const { view, legal } = table.scene;
  const { lead, detail } = pencilling ? words().prompts.pencil : promptFor(table, hand.gesture);
  return (
    <div class={legal.length > 0 ? 'qc-prompt mine' : 'qc-prompt'}>
      <p role="status">
        <b>{lead}</b> {hand.excuse ? <em>{hand.excuse}</em> : detail}
      </p>
      {view.points !== null && (
        <p class="qc-points">
          <b>{view.points}</b> {words().points(view.points)}
        </p>
      )}
      {view.draw_in !== null && <p class="qc-draw tag">{words().drawIn(view.draw_in)}</p>}
    </div>
  );
}
