// Shows a replay with the game's own table component.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../game-kit/contract';
import type { GameKind, ReplayPage } from '../generated/protocol';
import { playerName } from '../text';
import { Controls } from './Controls';
import { useKeys, usePlayback } from './playback';
import { sceneAt } from './steps';

const playNothing = (): void => undefined;

interface Props {
  game: Game<GameKind>;
  replay: ReplayPage;
}

export function ReplayView({ game, replay: { steps, options, players } }: Props): VNode | null {
  const playback = usePlayback(steps);
  useKeys(playback);
  const { step, truth } = playback;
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
        replay={{
          ...playback,
          views,
          controls: (marks = []) => <Controls playback={playback} marks={marks} />,
        }}
      />
    )
  );
}
