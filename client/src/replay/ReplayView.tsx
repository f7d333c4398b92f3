// A replay with its playback controls.
import type { VNode } from 'preact';
import type { Game } from '../game-kit/contract';
import type { GameKind, ReplayPage } from '../generated/protocol';
import { text } from '../text';
import { Link } from '../ui/Link';
import { Controls } from './Controls';
import { useKeys, usePlayback } from './playback';
import { ReplayTable } from './ReplayTable';

interface Props {
  game: Game<GameKind>;
  replay: ReplayPage;
  /** Absent for a file, which has no review. */
  path?: string;
}

export function ReplayView({ game, replay, path }: Props): VNode {
  const playback = usePlayback(replay.steps);
  useKeys(playback);
  const controls = (marks: number[] = []): VNode => (
    <Controls playback={playback} marks={marks}>
      {path && game.explainTurn && (
        <Link to={`${path}/review`} class="quiet underlined">
          {text().review.short}
        </Link>
      )}
    </Controls>
  );
  return <ReplayTable game={game} replay={replay} state={{ ...playback, controls }} />;
}
