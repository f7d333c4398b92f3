// A whole Quantum Cat table. It draws a scene and offers its legal actions, and holds no rules.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useTableBusy } from '../../game-kit/busy';
import { useShortcut } from '../../ui/keys';
import { Board } from './board/Board';
import { useCoaching } from './coach/guided-game';
import { useDrama } from './drama/director';
import { useAids } from './input/aids';
import { useTurnInput } from './input/turn-input';
import { IDLE } from './model/gesture';
import { type CatScene, type CatTableProps, inSetUp } from './model/scene';
import { Ending } from './panel/Ending';
import { News } from './panel/News';
import { Players } from './panel/Players';
import { Prompt } from './panel/Prompt';
import { Tools } from './panel/Tools';
import { Tray } from './panel/Tray';
import { describeEvent } from './sentences/describe';

/** The table as it stood at the scene that is being shown, so that nothing runs ahead of the board. */
function useShown(latest: CatTableProps, scene: CatScene): CatTableProps {
  const known = useRef(new WeakMap<CatScene, CatTableProps>()).current;
  known.set(latest.scene, latest);
  const then = known.get(scene) ?? { ...latest, turn: 'cat', outcome: null };
  // The clocks stay live. Only a result would show in the players' badges.
  return {
    ...then,
    scene,
    players: latest.outcome ? then.players : latest.players,
    replay: latest.replay,
  };
}

export function Table(latest: CatTableProps): VNode {
  const { replay, cameFrom } = latest;
  const input = useTurnInput(latest);
  const drama = useDrama(input.scene, {
    guessed: input.guessed,
    jumped: replay?.jumped,
    from: cameFrom && !inSetUp(cameFrom) ? cameFrom : undefined,
  });
  const table = useShown(latest, drama.scene);
  const { scene, seat, outcome } = table;
  const isSettled = scene === input.scene;
  // Until the other side's turn has been shown, the panel is that of a player who is waiting.
  const panel = isSettled || scene.legal.length > 0 ? input : { ...input, scene, refuse: () => {} };
  const aids = useAids(table);
  const coaching = useCoaching(table, panel);

  const skip = (): void => {
    if (!isSettled) drama.skip();
  };
  useShortcut('Escape', () => (isSettled ? input.begin(IDLE) : skip()));
  useTableBusy(!isSettled);

  return (
    <div
      class="qc-table"
      data-phase={scene.view.phase}
      data-pending={input.isWaiting || !isSettled}
      data-guided={coaching.on}
      data-replay={Boolean(replay)}
    >
      <Players {...table} />
      <News table={table} />
      <Board drama={drama} input={input} aids={aids} />
      <div class="qc-controls" onClickCapture={replay ? undefined : skip}>
        {replay?.controls}
        {!replay && outcome && <Ending table={table} outcome={outcome} />}
        {!replay && !outcome && (
          <Prompt table={table} input={panel} aids={aids} coaching={coaching} />
        )}
        {seat && !outcome && !inSetUp(scene) && <Tray input={panel} hasPowers={seat === 'mice'} />}
      </div>
      <div class="qc-extras">
        <Tools scene={scene} aids={aids} coaching={coaching} />
        {latest.aside}
      </div>
      <p class="visually-hidden" aria-live="polite">
        {drama.news.map(describeEvent).join(' ')}
      </p>
    </div>
  );
}
