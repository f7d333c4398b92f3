// One side's chances through a game, with its key turns marked. It lies under the replay's slider.
import type { VNode } from 'preact';
import type { ChancePoint, Review, Seat } from '../generated/protocol';
import { fallOf, keyTurnsOf } from './key-turns';
import type { Playback } from './playback';

interface Props {
  review: Review;
  side: Seat;
  isFirst: boolean;
  playback: Playback;
}

export function ChanceGraph({ review, side, isFirst, playback: { first, last } }: Props): VNode {
  const x = (step: number): number => (100 * (step - first)) / Math.max(1, last - first);
  const y = (point: ChancePoint): number => 100 - 100 * (isFirst ? point.chance : point.second);
  const line = (points: ChancePoint[]): string =>
    points.map((it) => `${x(it.step)},${y(it)}`).join(' ');
  const { chances } = review;
  const falls = keyTurnsOf(review, side).map((turn) =>
    chances.filter(({ step }) => fallOf(review, turn).includes(step)),
  );
  const mean = (values: number[]): string =>
    `${values.reduce((a, b) => a + b, 0) / values.length}%`;
  return (
    <div class="chance-graph" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`${x(chances[0]?.step ?? first)},100 ${line(chances)} 100,100`} />
        <path class="even" d="M0 50H100" />
        <polyline points={line(chances)} />
        {falls.map((fall) => (
          <polyline key={fall[0]?.step} class="fall" points={line(fall)} />
        ))}
      </svg>
      {falls.map((fall) => (
        <i
          key={fall[0]?.step}
          style={{ left: mean(fall.map(({ step }) => x(step))), top: mean(fall.map(y)) }}
        />
      ))}
    </div>
  );
}
