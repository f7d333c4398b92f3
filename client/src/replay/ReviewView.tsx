// A game's review: the chances, and each key turn as it was played and as it might have been.
import './review.css';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../browser/reduced-motion';
import type { Game } from '../game-kit/contract';
import type { GameKind, KeyTurn, ReplayPage, Review, Seat } from '../generated/protocol';
import { explain, text } from '../text';
import { Icon } from '../ui/Icon';
import { useRequest } from '../ui/request';
import { ChanceGraph } from './ChanceGraph';
import { STEP_MS } from './playback';
import { ReplayTable } from './ReplayTable';
import { tryAgain, useReview } from './review';

interface Props {
  code: Game<GameKind>;
  replay: ReplayPage;
  room: string;
  game: number;
  /** The seat whose play to review first, if it is one. */
  seat: string;
}

/** What the board shows. It plays on from `step` to `until`. */
interface Position {
  step: number;
  until: number;
  jumped: boolean;
  /** The turn whose better version stands in place of the game's own. */
  better?: KeyTurn;
}

const still = (step: number): Position => ({ step, until: step, jumped: true });

function playing(turn: KeyTurn, better: boolean): Position {
  const until = better ? turn.step + turn.better_steps.length : turn.end_step;
  const step = prefersReducedMotion() ? until : turn.step;
  return { step, until, jumped: true, better: better ? turn : undefined };
}

export function ReviewView(props: Props): VNode {
  const status = useReview(props.room, props.game);
  const { steps, total } = props.replay;
  const words = text().review;
  if (status.state === 'done' && steps.length === total)
    return <Reviewed {...props} review={status} />;
  return (
    <div class="interlude">
      {status.state === 'failed' ? (
        <>
          <p role="alert">{explain(status.problem)}</p>
          <button type="button" class="button primary" onClick={status.retry}>
            {text().missing.retry}
          </button>
        </>
      ) : (
        <label class="stack">
          {words.working}
          <progress max={100} value={status.state === 'working' ? status.percent : 100} />
        </label>
      )}
    </div>
  );
}

function Reviewed({
  code,
  replay,
  review,
  room,
  game,
  seat: wanted,
}: Props & { review: Review }): VNode {
  const seats = replay.players.map(({ seat }) => seat);
  const loser = seats.find((seat) => seat !== replay.steps.at(-1)?.outcome?.winner);
  const turnsOf = (seat?: Seat): KeyTurn[] => review.turns.filter((turn) => turn.seat === seat);
  // The mice are first shown their turn as they saw it.
  const seesAll = (seat?: Seat): boolean => !replay.keeper || seat === replay.keeper;
  const opening = (turn?: KeyTurn): Position =>
    turn ? playing(turn, false) : still(replay.total - 1);

  const [seat, setSeat] = useState(seats.find((seat) => seat === wanted) ?? loser);
  const [index, setIndex] = useState(0);
  const [truth, showTruth] = useState(seesAll(seat));
  const turns = turnsOf(seat);
  const turn = turns[index];
  const [position, setPosition] = useState(() => opening(turn));
  const request = useRequest<'retry'>();
  const { step, until, better } = position;
  useEffect(() => {
    if (step >= until) return;
    const timer = setTimeout(
      () => setPosition({ ...position, step: step + 1, jumped: false }),
      STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [position]);
  const steps = useMemo(
    () =>
      better ? [...replay.steps.slice(0, better.step + 1), ...better.better_steps] : replay.steps,
    [better],
  );

  const words = text().review;
  const other = seats.find((each) => each !== seat);
  const nameOf = (side?: Seat): string => (side && code.lobby?.describeSeat(side).name) ?? '';
  const show = (side: Seat | undefined, next: number): void => {
    setSeat(side);
    setIndex(next);
    showTruth(seesAll(side));
    setPosition(opening(turnsOf(side)[next]));
  };
  const goTo = (to: number): void => setPosition(still(to));
  const level = replay.players.find((player) => player.seat === other)?.bot ?? 'medium';
  const version = (turn: KeyTurn, isBetter: boolean): VNode => (
    <button
      type="button"
      class="button"
      aria-pressed={isBetter ? better === turn : !better && until === turn.end_step}
      onClick={() => setPosition(playing(turn, isBetter))}
    >
      {isBetter ? words.better : words.played}
    </button>
  );
  const controls = (): VNode => (
    <section class="review" aria-label={words.short}>
      <div class="review-turn">
        <p aria-live="polite">
          {turn ? (
            <>
              <b>{words.heading(turn.round, index + 1, turns.length)}</b>{' '}
              {code.explainTurn?.(turn.reason)}
            </>
          ) : (
            words.faultless(nameOf(seat))
          )}
        </p>
        {turns.length > 1 && (
          <button
            type="button"
            class="button"
            aria-label={words.next}
            title={words.next}
            onClick={() => show(seat, (index + 1) % turns.length)}
          >
            <Icon name="next" />
          </button>
        )}
      </div>
      {turn && (
        <div class="review-choices">
          {version(turn, false)}
          {turn.better.length > 0 && version(turn, true)}
          <button
            type="button"
            class="button primary"
            aria-busy={request.pending !== null}
            onClick={() =>
              request.run('retry', () => tryAgain(room, game, { step: turn.step, level }))
            }
          >
            {words.tryAgain}
          </button>
        </div>
      )}
      <ChanceGraph
        points={review.chances.map(({ step, chance }) => ({
          step,
          chance: seat === seats[0] ? chance : 1 - chance,
        }))}
        turns={turns}
        step={better ? better.step : step}
        names={[nameOf(seat), nameOf(other)]}
        onSeek={goTo}
      />
      <button type="button" class="quiet underlined" onClick={() => show(other, 0)}>
        {words.otherSide(nameOf(other))}
      </button>
    </section>
  );
  return (
    <ReplayTable
      game={code}
      replay={{ ...replay, steps }}
      state={{ ...position, truth, showTruth, goTo, controls }}
    />
  );
}
