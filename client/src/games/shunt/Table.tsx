// A whole Shunt table. It draws a scene and offers its legal actions, and holds no rules.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useShortcut } from '../../ui/keys';
import { useToolInput } from './input/tool-input';
import type { ShuntTableProps } from './model/scene';
import { useTarget } from './model/target';
import { Actions } from './panel/Actions';
import { Arrivals } from './panel/Arrivals';
import { Ending } from './panel/Ending';
import { Ledger } from './panel/Ledger';
import { Score } from './panel/Score';
import { describeMove, prompt, whyOver } from './sentences/describe';
import { gameText } from './text';
import { useAnimation } from './yard/animation';
import { upright } from './yard/upright';
import { Yard } from './yard/Yard';

export function Table(table: ShuntTableProps): VNode {
  const { scene, seat, outcome, pending, options, replay } = table;
  const { view } = scene;
  const { step, newEvents, shownEvents, skip } = useAnimation(scene);
  const daily = typeof options.daily === 'string';
  const [playsOn, playOn] = useState(false);
  const atLastRanked = daily && seat !== null && view.pace !== undefined && !outcome && !playsOn;
  const target = useTarget(table, outcome !== null || atLastRanked);
  const input = useToolInput(
    atLastRanked ? { ...table, scene: { ...scene, legal: [] } } : table,
    skip,
  );
  const ending = !step.event && !replay && (outcome !== null || atLastRanked);

  useShortcut('Escape', () => input.take('shunt'));
  useShortcut('u', () => input.take(input.tool === 'shunt' ? 'uncouple' : 'shunt'));

  return (
    <div
      class={upright.value ? 'sh-table upright' : 'sh-table across'}
      data-pending={pending !== null}
      data-over={ending}
      data-actions={view.actions}
      onPointerDown={skip}
    >
      {!ending && <Score view={view} score={step.score} daily={daily} target={target} />}
      <Yard view={view} step={step} input={input} />
      {ending ? (
        <Ending table={table} daily={daily} target={target} onPlayOn={() => playOn(true)} />
      ) : (
        <>
          <p class="sh-prompt" data-urgent={view.last_chance && !replay}>
            {replay && outcome && whyOver(outcome)}
            {replay &&
              !outcome &&
              gameText().prompt.replaying({ name: table.players.solo?.name ?? '' })}
            {!replay && !outcome && prompt(view, input, seat !== null)}
          </p>
          <Arrivals view={view} />
          <Ledger events={shownEvents}>{table.aside}</Ledger>
          {replay && <div class="sh-actions">{replay.controls}</div>}
          {seat && <Actions view={view} input={input} />}
        </>
      )}
      <p class="visually-hidden" aria-live="polite">
        {describeMove(newEvents, view)}
      </p>
    </div>
  );
}
