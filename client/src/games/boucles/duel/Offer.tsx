// The three pieces on offer, the button that lays one, and the queue behind them.
import type { VNode } from 'preact';
import type { Unlaid } from '../../../generated/protocol';
import { Icon } from '../../../ui/Icon';
import type { TableProps } from '../../game';
import { Face } from '../board/Face';
import { describeUnlaid } from '../strings/describe';
import { words } from '../strings/words';
import type { Choice } from './choice';

const WOOL = { colour: '#cfe6e0' };

function LooseFace({ piece, segments, turns = 0 }: Unlaid & { turns?: number }): VNode {
  return (
    <Face piece={piece} turns={turns} strands={segments.map((ports) => ({ ports, dye: WOOL }))} />
  );
}

export function Offer({
  table,
  choice,
}: {
  table: TableProps<'boucles_duel'>;
  choice: Choice | null;
}): VNode {
  const { offer, queue } = table.scene.view;
  const { duel } = words();
  const excuse = choice ? duel.closesTooSoon : duel.notYourTurn;
  return (
    <div class="bc-controls">
      {table.replay?.controls()}
      <div class="bc-offer">
        {offer.map((unlaid) => {
          const inHand = choice?.ghost.piece === unlaid.piece ? choice.ghost : null;
          return (
            <button
              key={unlaid.piece}
              type="button"
              class="bc-offered"
              aria-label={describeUnlaid(inHand ?? unlaid)}
              aria-pressed={inHand !== null}
              aria-disabled={!choice}
              onClick={() => choice?.take(unlaid.piece)}
            >
              <LooseFace {...(inHand ?? unlaid)} />
              {inHand && <Icon name="clockwise" />}
            </button>
          );
        })}
        {table.seat && (
          <button
            type="button"
            class="button primary"
            aria-disabled={!choice?.action}
            aria-busy={table.pending !== null}
            title={choice?.action ? undefined : excuse}
            onClick={() => choice?.action && table.act(choice.action)}
          >
            {duel.place}
          </button>
        )}
      </div>
      {queue.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        <section class="bc-queue" tabIndex={0} aria-label={duel.queue}>
          <h2>{duel.queue}</h2>
          <ol>
            {queue.map((unlaid) => (
              <li key={unlaid.piece}>
                <LooseFace {...unlaid} />
                <span class="visually-hidden">{describeUnlaid(unlaid)}</span>
              </li>
            ))}
          </ol>
        </section>
      )}
    </div>
  );
}
