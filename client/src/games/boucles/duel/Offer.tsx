// The three pieces on offer, the button that lays one, and the queue behind them.
import type { VNode } from 'preact';
import type { TableProps } from '../../../game-kit/contract';
import type { Unlaid } from '../../../generated/protocol';
import { Icon } from '../../../ui/Icon';
import { Face } from '../board/Face';
import { gameText } from '../text';
import type { Choice } from './choice';
import { describeUnlaid } from './describe';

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
  const { duel } = gameText();
  const blockedReason = choice ? duel.closesTooSoon : duel.notYourTurn;
  return (
    <div class="bc-controls">
      {table.replay?.controls}
      <div class="bc-offer">
        {offer.map((unlaid) => {
          const selected = choice?.ghost.piece === unlaid.piece ? choice.ghost : null;
          return (
            <button
              key={unlaid.piece}
              type="button"
              class="bc-offered"
              data-counts-taps
              aria-label={describeUnlaid(selected ?? unlaid)}
              aria-pressed={selected !== null}
              aria-disabled={!choice}
              onClick={() => choice?.take(unlaid.piece)}
            >
              <LooseFace {...(selected ?? unlaid)} />
              {selected && <Icon name="clockwise" />}
            </button>
          );
        })}
        {table.seat && (
          <button
            type="button"
            class="button primary"
            aria-disabled={!choice?.action}
            aria-busy={table.pending !== null}
            title={choice?.action ? undefined : blockedReason}
            onClick={() => {
              if (choice?.action) table.act(choice.action);
            }}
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
