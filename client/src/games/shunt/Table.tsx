// A whole Shunt table. It draws a scene and offers its legal actions, and holds no rules.
import type { VNode } from 'preact';
import { useWindowEvent } from '../../ui/window-event';
import { useHand } from './hand';
import { Actions } from './panel/Actions';
import { Arrivals } from './panel/Arrivals';
import { Ending } from './panel/Ending';
import { Ledger } from './panel/Ledger';
import { Score } from './panel/Score';
import type { ShuntTableProps } from './scene';
import { describeMove, prompt, whyOver } from './strings/describe';
import { words } from './strings/words';
import { usePlayback } from './yard/playback';
import { upright } from './yard/upright';
import { Yard } from './yard/Yard';

export function Table(table: ShuntTableProps): VNode {
  const { scene, seat, outcome, pending, options, replay } = table;
  const { view } = scene;
  const { beat, news, told, skip } = usePlayback(scene);
  const hand = useHand(table, skip);
  const daily = typeof options.daily === 'string';
  const ending = beat.event || replay ? null : outcome;

  useWindowEvent('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Escape') hand.take('shunt');
    if (event.key.toLowerCase() === 'u') hand.take(hand.tool === 'shunt' ? 'uncouple' : 'shunt');
  });

  return (
    <div
      class={upright.value ? 'sh-table upright' : 'sh-table across'}
      data-pending={pending !== null}
      data-over={ending !== null}
      data-actions={view.actions}
      onPointerDown={skip}
    >
      {!ending && <Score view={view} score={beat.score} daily={daily} />}
      <Yard view={view} beat={beat} hand={hand} />
      {ending ? (
        <Ending table={table} outcome={ending} daily={daily} />
      ) : (
        <>
          <p class="sh-prompt" data-urgent={view.last_chance && !replay}>
            {replay && outcome && whyOver(outcome)}
            {replay && !outcome && words().prompt.replaying(table.players.solo?.name ?? '')}
            {!replay && !outcome && prompt(view, hand, seat !== null)}
          </p>
          <Arrivals view={view} />
          <Ledger events={told}>{table.aside}</Ledger>
          {replay && <div class="sh-actions">{replay.controls()}</div>}
          {seat && <Actions view={view} hand={hand} />}
        </>
      )}
      <p class="visually-hidden" aria-live="polite">
        {describeMove(news, view)}
      </p>
    </div>
  );
}
