// One side's chances through a game, with its key turns marked.
import type { VNode } from 'preact';
import type { ChancePoint, KeyTurn } from '../generated/protocol';
import { formatPercent } from '../i18n/format';
import { text } from '../text';

interface Props {
  /** For the side that is shown. */
  points: ChancePoint[];
  turns: KeyTurn[];
  step: number;
  /** That side's name, and then the other's. */
  names: string[];
  onSeek(step: number): void;
}

export function ChanceGraph({ points, turns, step, names, onSeek }: Props): VNode {
  const last = Math.max(1, points.length - 1);
  const indexOf = (at: number): number =>
    Math.max(0, points.filter((it) => it.step <= at).length - 1);
  const x = (index: number): number => (100 * index) / last;
  const y = (index: number): number => 100 - 100 * (points[index]?.chance ?? 0.5);
  const curve = points.map((_, index) => `${x(index)},${y(index)}`).join(' ');
  const now = indexOf(step);
  const chance = points[now]?.chance ?? 0.5;
  const shares = names.map((name, side) => `${name} ${formatPercent(side ? 1 - chance : chance)}`);
  return (
    <div class="chance-graph">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${curve} 100,100`} />
        <path class="even" d="M0 50H100" />
        <polyline points={curve} />
        <path class="now" d={`M${x(now)} 0V100`} />
      </svg>
      {turns.map((turn) => (
        <i
          key={turn.step}
          style={{ left: `${x(indexOf(turn.step))}%`, top: `${y(indexOf(turn.step))}%` }}
        />
      ))}
      {shares.map((share) => (
        <bdi key={share} aria-hidden="true">
          {share}
        </bdi>
      ))}
      <input
        type="range"
        min={0}
        max={last}
        value={now}
        aria-label={text().review.chances}
        aria-valuetext={shares.join(', ')}
        onInput={(event) => onSeek(points[event.currentTarget.valueAsNumber]?.step ?? 0)}
      />
    </div>
  );
}
