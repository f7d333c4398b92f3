// The one plain line that says whose turn it is and what they can do, with the points left.
import type { VNode } from 'preact';
import type { TurnInput } from '../input/turn-input';
import type { CatTableProps } from '../model/scene';
import { promptFor } from '../sentences/prompt';
import { gameText } from '../text';

interface Props {
  table: CatTableProps;
  input: TurnInput;
  pencilling: boolean;
}

export function Prompt({ table, input, pencilling }: Props): VNode {
  const { view, legal } = table.scene;
  const { lead, detail } = pencilling ? gameText().prompts.pencil : promptFor(table, input.gesture);
  return (
    <div class={legal.length > 0 ? 'qc-prompt mine' : 'qc-prompt'}>
      <p role="status">
        <b>{lead}</b> {input.blockedReason ? <em>{input.blockedReason}</em> : detail}
      </p>
      {view.points !== null && (
        <p class="qc-points">
          <b>{view.points}</b> {gameText().points(view.points)}
        </p>
      )}
      {view.draw_in !== null && <p class="qc-draw tag">{gameText().drawIn(view.draw_in)}</p>}
    </div>
  );
}
