// A replay on its game's own table.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../games/game';
import type { GameKind, ReplayPage } from '../generated/protocol';
import { playerName } from '../i18n/text';
import { Controls } from './Controls';
import { sceneAt } from './film';
import { useKeys, useProjector } from './projector';

const playNothing = (): void => undefined;

interface Props {
  game: Game<GameKind>;
  replay: ReplayPage;
}

export function Screening({ game, replay: { steps, options, players } }: Props): VNode | null {
  const projector = useProjector(steps);
  useKeys(projector);
  const { step, truth } = projector;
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
          ...projector,
          views,
          controls: (marks = []) => <Controls projector={projector} marks={marks} />,
        }}
      />
    )
  );
}
