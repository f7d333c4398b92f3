// What the review says of the step on the board, and the ways to play on from it.
import './review.css';
import type { VNode } from 'preact';
import type { Game } from '../game-kit/contract';
import type { GameKind, ReplayPage, Review, Seat } from '../generated/protocol';
import { formatPercent } from '../i18n/format';
import { explain, text } from '../text';
import { Icon } from '../ui/Icon';
import { useRequest } from '../ui/request';
import { fallOf, keyTurnsOf, turnStart } from './key-turns';
import type { Playback } from './playback';
import { type GameSource, type ReviewStatus, tryAgain } from './review';

interface Props {
  game: Game<GameKind>;
  replay: ReplayPage;
  source: GameSource;
  status: ReviewStatus;
  /** Null until it and the whole replay have come. */
  review: Review | null;
  side: Seat;
  playback: Playback;
}

export function ReviewPanel(props: Props): VNode {
  const { status, review } = props;
  const words = text().review;
  return (
    <section class="review" aria-label={words.short}>
      {review && <Verdict {...props} review={review} />}
      {!review && status.state !== 'failed' && <p class="review-text">{words.working}</p>}
      {status.state === 'failed' && (
        <>
          <p class="review-text" role="alert">
            {explain(status.problem)}
          </p>
          <button type="button" class="button" onClick={status.retry}>
            {text().retry}
          </button>
        </>
      )}
    </section>
  );
}

function Verdict({
  game,
  replay,
  source,
  review,
  side,
  playback,
}: Props & { review: Review }): VNode {
  const request = useRequest<'retry'>();
  const words = text().review;
  const { better } = playback;
  const step = better?.step ?? playback.step;
  const turns = keyTurnsOf(review, side);
  const turn = turns.filter((it) => it.step <= step && step <= fallOf(review, it)[1]).at(-1);
  const start = turn?.step ?? turnStart(review, replay.steps, side, step);
  const point = review.chances.filter((it) => it.step <= step).at(-1) ?? review.chances[0];
  const chance = (side === replay.players[0]?.seat ? point?.chance : point?.second) ?? 0.5;
  const next = turns.find((it) => it.step > step) ?? turns[0];
  const level = replay.players.find(({ seat }) => seat !== side)?.bot ?? 'medium';
  const reason =
    turn?.reason.type === 'strong_reply'
      ? words.strongReply
      : turn && game.explainTurn?.(turn.reason);
  return (
    <>
      <p
        class="review-text"
        data-key={Boolean(turn)}
        aria-live={playback.playing ? 'off' : 'polite'}
      >
        <b>
          {turn
            ? words.heading({ round: turn.round, cost: formatPercent(turn.cost) })
            : words.chance({
                side: game.lobby?.describeSeat(side).name ?? '',
                chance: formatPercent(chance),
              })}
        </b>{' '}
        {reason ?? (next ? words.marked : words.faultless)}
      </p>
      <div class="review-choices">
        {turn && turn.better.length > 0 && (
          <button type="button" class="button" onClick={() => playback.playTurn(turn, !better)}>
            {better ? words.played : words.better}
          </button>
        )}
        {start !== undefined && (
          <button
            type="button"
            class="button"
            aria-busy={request.pending !== null}
            onClick={() => request.run('retry', () => tryAgain(source, { step: start, level }))}
          >
            {words.tryAgain}
          </button>
        )}
        {next && next !== turn && (
          <button
            type="button"
            class="button next"
            aria-label={words.next}
            title={words.next}
            onClick={() => playback.playTurn(next)}
          >
            <i />
            <Icon name="next" />
          </button>
        )}
      </div>
    </>
  );
}
