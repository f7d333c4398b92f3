// A replay: the game's own table at one step, with the playback controls and the review.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Game } from '../game-kit/contract';
import type { GameKind, ReplayPage, Seat } from '../generated/protocol';
import { playerName, text } from '../text';
import { ChanceGraph } from './ChanceGraph';
import { Controls } from './Controls';
import { costliest } from './key-turns';
import { useKeys, usePlayback } from './playback';
import { ReviewPanel } from './ReviewPanel';
import { type GameSource, useReview } from './review';
import { sceneAt } from './steps';

const playNothing = (): void => undefined;

interface Props {
  game: Game<GameKind>;
  replay: ReplayPage;
  /** Absent for a file, which has no review. */
  source?: GameSource;
  /** Opens on the turn that cost this seat most, or the loser if it names none. */
  review?: string;
}

export function ReplayView({ game, replay, source, review: wanted }: Props): VNode | null {
  const { options, players, keeper } = replay;
  const { lobby } = game;
  const seats = players.map(({ seat }) => seat);
  const loser = seats.find((seat) => seat !== replay.steps.at(-1)?.outcome?.winner);
  const [chosen, choose] = useState(seats.find((seat) => seat === wanted));
  const side = chosen ?? (wanted === undefined ? keeper : loser) ?? (seats[0] as Seat);
  const truth = !keeper || side === keeper;
  const playback = usePlayback(replay, truth, wanted === undefined);
  const { steps, step, jumped } = playback;
  useKeys(playback);

  const status = useReview(game.explainTurn && source);
  const review = status?.state === 'done' && replay.steps.length === replay.total ? status : null;
  const showCostliest = (seat: Seat): void => {
    const turn = review && costliest(review, seat);
    if (turn) playback.playTurn(turn);
  };
  useLayoutEffect(() => {
    if (wanted !== undefined) showCostliest(side);
  }, [review]);

  // A change of viewpoint is no move, and is not animated.
  const drawn = useRef(truth);
  const { scene, isCut } = useMemo(() => {
    const isCut = drawn.current !== truth;
    drawn.current = truth;
    return { scene: sceneAt(steps, step, truth), isCut };
  }, [steps, step, truth]);
  const controls = (
    <div class="replay-controls">
      <Controls
        playback={playback}
        graph={
          review && (
            <ChanceGraph
              review={review}
              side={side}
              isFirst={side === seats[0]}
              playback={playback}
            />
          )
        }
      >
        {lobby && (source || keeper) && (
          <fieldset class="replay-sides" aria-label={text().review.side}>
            {seats.map((seat) => (
              <button
                key={seat}
                type="button"
                class="button"
                aria-pressed={seat === side}
                aria-label={lobby.describeSeat(seat).name}
                title={lobby.describeSeat(seat).name}
                onClick={() => {
                  choose(seat);
                  if (playback.better) playback.goTo(playback.better.step);
                }}
              >
                <lobby.Portrait seat={seat} />
              </button>
            ))}
          </fieldset>
        )}
      </Controls>
      {status && source && (
        <ReviewPanel {...{ game, replay, source, status, review, side, playback }} />
      )}
      <p class="hint">{text().replay.keys}</p>
    </div>
  );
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
        replay={{ jumped: jumped || isCut, controls }}
      />
    )
  );
}
