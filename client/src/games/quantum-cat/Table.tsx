// A whole Quantum Cat table. It draws a scene and offers its legal actions, and holds no rules.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Board } from './board/Board';
import { usePlayback } from './board/playback';
import { IDLE } from './gesture';
import { useHand } from './hand';
import { Actions } from './panel/Actions';
import { Ending } from './panel/Ending';
import { Legend } from './panel/Legend';
import { Log } from './panel/Log';
import { Players } from './panel/Players';
import { Prompt } from './panel/Prompt';
import { Situation } from './panel/Situation';
import { Supplies } from './panel/Supplies';
import type { CatTableProps } from './scene';
import { describeEvent } from './strings/describe';

export function Table(table: CatTableProps): VNode {
  const { scene, seat, outcome, pending } = table;
  const playback = usePlayback(scene);
  const hand = useHand(table, playback.skip);

  useEffect(() => {
    const putDown = (event: KeyboardEvent): void => {
      if (event.key === 'Escape') hand.begin(IDLE);
    };
    addEventListener('keydown', putDown);
    return () => removeEventListener('keydown', putDown);
  }, [hand]);

  return (
    <div class="qc-table" data-phase={scene.view.phase} data-pending={pending !== null}>
      <Players {...table} />
      {!outcome && <Prompt table={table} hand={hand} />}
      <Board scene={scene} playback={playback} hand={hand} pending={pending} />
      {outcome ? (
        <Ending table={table} outcome={outcome} />
      ) : (
        <div class="qc-controls">
          <Supplies scene={scene} hand={hand} />
          <Situation scene={scene} hand={hand} />
          {seat && <Actions scene={scene} hand={hand} />}
        </div>
      )}
      <div class="qc-record">
        <Log events={scene.events} maze={scene.view.maze} />
        <Legend view={scene.view} />
        {table.aside}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {playback.news.map(describeEvent).join(' ')}
      </p>
    </div>
  );
}
