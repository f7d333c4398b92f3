// A whole Quantum Cat table. It draws a scene and offers its legal actions, and holds no rules.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { useWindowEvent } from '../../ui/window-event';
import { useAids } from './aids';
import { Board } from './board/Board';
import { usePlayback } from './board/playback';
import { IDLE } from './gesture';
import { useHand } from './hand';
import { Coach } from './learning/Coach';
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
import type { CatTableProps } from './scene';
import { describeEvent } from './strings/describe';

export function Table(table: CatTableProps): VNode {
  const { scene, seat, outcome, pending, replay } = table;
  const playback = usePlayback(scene, replay?.leapt);
  const aids = useAids(table);
  const hand = useHand(table, () => {
    playback.skip();
    if (aids.pencilling) aids.turn(false);
  });
  const moments = useMemo(() => momentsOf(replay?.views ?? []), [replay?.views]);

  useWindowEvent('keydown', (event) => {
    if (event.key === 'Escape') hand.begin(IDLE);
  });

  return (
    <div class="qc-table" data-phase={scene.view.phase} data-pending={pending !== null}>
      <Players {...table} />
      {replay && <Viewpoints replay={replay} />}
      {!replay && !outcome && <Prompt table={table} hand={hand} pencilling={aids.pencilling} />}
      <Board scene={scene} playback={playback} hand={hand} aids={aids} pending={pending} />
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
          <Coach {...table} />
          <Supplies scene={scene} hand={hand} />
          <div class="qc-strip">
            <Situation scene={scene} hand={hand} />
            <AidSwitch aids={aids} hand={hand} />
          </div>
          {seat && <Actions scene={scene} hand={hand} />}
        </div>
      )}
      <div class="qc-record">
        {replay && <Moments replay={replay} moments={moments} />}
        <Log events={scene.events} maze={scene.view.maze} />
        <Legend view={scene.view} aids={aids} />
        {table.aside}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {playback.news.map(describeEvent).join(' ')}
      </p>
    </div>
  );
}
