// A whole Quantum Cat table. It draws a scene and offers its legal actions, and holds no rules.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useShortcut } from '../../ui/keys';
import { useAnimation } from './board/animation';
import { Board } from './board/Board';
import { Coach } from './coach/Coach';
import { useCoaching } from './coach/guided-game';
import { useAids } from './input/aids';
import { useTurnInput } from './input/turn-input';
import { IDLE } from './model/gesture';
import { type CatTableProps, hasInstantSetUp, sideOf } from './model/scene';
import { Actions } from './panel/Actions';
import { AidSwitch } from './panel/AidSwitch';
import { Ending } from './panel/Ending';
import { Legend } from './panel/Legend';
import { Log } from './panel/Log';
import { Players } from './panel/Players';
import { Prompt } from './panel/Prompt';
import { Situation } from './panel/Situation';
import { Supplies } from './panel/Supplies';
import { momentsOf } from './review/moments';
import { Caption, Moments, Viewpoints } from './review/Review';
import { describeEvent } from './sentences/describe';
import { gameText } from './text';

export function Table(table: CatTableProps): VNode {
  const { scene, seat, outcome, pending, replay } = table;
  const animation = useAnimation(scene, replay?.jumped);
  const aids = useAids(table);
  const input = useTurnInput(table, () => {
    animation.skip();
    if (aids.pencilling) aids.turn(false);
  });
  const coaching = useCoaching(table);
  const instant = hasInstantSetUp(table.options);
  const moments = useMemo(() => momentsOf(replay?.views ?? []), [replay?.views]);

  useShortcut('Escape', () => input.begin(IDLE));

  return (
    <div class="qc-table" data-phase={scene.view.phase} data-pending={pending !== null}>
      <Players {...table} />
      {replay && <Viewpoints replay={replay} />}
      {!replay && !outcome && <Prompt table={table} input={input} pencilling={aids.pencilling} />}
      <Board scene={scene} animation={animation} input={input} aids={aids} pending={pending} />
      {replay && (
        <div class="qc-controls qc-review">
          {replay.controls(moments.map(({ step }) => step))}
          {outcome ? (
            <Ending table={table} outcome={outcome} />
          ) : (
            <Caption scene={scene} replay={replay} moments={moments} />
          )}
        </div>
      )}
      {!replay && outcome && <Ending table={table} outcome={outcome} />}
      {!replay && !outcome && (
        <div class="qc-controls">
          {seat && coaching.status === 'showing' && (
            <Coach scene={scene} side={sideOf(seat)} coaching={coaching} />
          )}
          <Supplies scene={scene} input={input} />
          <div class="qc-strip">
            <Situation scene={scene} input={input} instant={instant} />
            <AidSwitch aids={aids} input={input} />
          </div>
          {seat && <Actions scene={scene} input={input} instant={instant} />}
        </div>
      )}
      <div class="qc-record">
        {coaching.status === 'dismissed' && (
          <button type="button" class="quiet underlined" onClick={coaching.recall}>
            {gameText().coach.recall}
          </button>
        )}
        {replay && <Moments replay={replay} moments={moments} />}
        <Log events={scene.events} maze={scene.view.maze} />
        <Legend view={scene.view} aids={aids} />
        {table.aside}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {animation.newEvents.map(describeEvent).join(' ')}
      </p>
    </div>
  );
}
