// Draws one step of a replay with the game's own table component.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game, ReplayState } from '../game-kit/contract';
import type { GameKind, ReplayPage } from '../generated/protocol';
import { playerName } from '../text';
import { sceneAt } from './steps';

const playNothing = (): void => undefined;

interface Props {
  game: Game<GameKind>;
  replay: Pick<ReplayPage, 'steps' | 'options' | 'players'>;
  state: Omit<ReplayState<GameKind>, 'views'>;
}

export function ReplayTable({
  game,
  replay: { steps, options, players },
  state,
}: Props): VNode | null {
  const { step, truth } = state;
  const scene = useMemo(() => sceneAt(steps, step, truth), [steps, step, truth]);
  const views = useMemo(() => steps.map((it) => it.truth.view), [steps]);
  const seated = players.map((it) => [it.seat, { name: playerName(it), present: true }]);
  return (
    scene && (
      <game.Table
        scene={scene}
        options={options}
        seat={null}
        turn={steps[step]?.turn ?? null}
        outcome={steps[step]?.outcome ?? null}
        players={Object.fromEntries(seated)}
        pending={null}
        act={playNothing}
        enqueue={playNothing}
        replay={{ ...state, views }}
      />
    )
  );
}
