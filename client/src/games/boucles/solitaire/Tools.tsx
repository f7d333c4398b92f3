// Undo, reset, hint and share.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableProps } from '../../../game-kit/contract';
import { isKnownUnranked } from '../../../game-kit/ranked';
import { Confirm } from '../../../ui/Confirm';
import { Icon } from '../../../ui/Icon';
import { gameText } from '../text';
import type { PieceInput } from './input';
import { rungOf } from './rungs';
import { Share } from './Share';

const TOOLS = [
  ['undo', 'undo'],
  ['reset', 'anticlockwise'],
  ['hint', 'bolt'],
] as const;

interface Props {
  table: TableProps<'boucles'>;
  input: PieceInput;
  /** Given while a hint is at its first step. */
  showMove?: () => void;
}

export function Tools({ table, input, showMove }: Props): VNode {
  const { scene, options, pending } = table;
  const [asking, setAsking] = useState(false);
  const words = gameText().solitaire;
  const costsTheRanking = options.daily && scene.view.hints_used === 0 && !isKnownUnranked.value;
  // A lesson shows its own move, and the solver might find another.
  const tools = TOOLS.filter(([type]) => type !== 'hint' || !rungOf(options)?.move);
  return (
    <div class="bc-tools">
      {tools.map(([type, icon]) => {
        const action = scene.legal.find((offer) => offer.type === type);
        const secondStep = type === 'hint' ? showMove : undefined;
        // Nothing has changed on the page before the receipt, so a second tap is the same intent.
        const isSent = pending !== null && 'type' in pending && pending.type === type;
        const play = (): void => {
          if (type === 'hint' && costsTheRanking) setAsking(true);
          else if (action && !isSent) input.play(action);
        };
        return (
          <button
            key={type}
            type="button"
            class="button"
            aria-disabled={!action && !secondStep}
            aria-busy={type === 'hint' && scene.view.thinking}
            title={action || secondStep ? undefined : words.tools[type].blockedReason}
            onClick={secondStep ?? play}
          >
            <Icon name={secondStep ? 'eye' : icon} />
            {secondStep ? words.showMove : words.tools[type].name}
          </button>
        );
      })}
      <Share table={table} />
      {asking && (
        <Confirm
          question={words.rankedHint.question}
          yes={words.rankedHint.yes}
          onYes={() => input.play({ type: 'hint' })}
          onClose={() => setAsking(false)}
        >
          {words.rankedHint.warning}
        </Confirm>
      )}
    </div>
  );
}
