// Reads a review from one side, at one step of the replay.
import type { KeyTurn, ReplayStep, Review, Seat } from '../generated/protocol';

export function keyTurnsOf({ turns }: Review, side: Seat): KeyTurn[] {
  return turns.filter(({ seat }) => seat === side);
}

export function costliest(review: Review, side: Seat): KeyTurn | undefined {
  return keyTurnsOf(review, side).sort((a, b) => b.cost - a.cost)[0];
}

/** The steps over which the side's line falls by the turn's cost: for a sound turn, the reply's. */
export function fallOf({ chances }: Review, turn: KeyTurn): [number, number] {
  const later = chances.find(({ step }) => step > turn.end_step);
  return turn.better.length === 0 && later
    ? [turn.end_step, later.step]
    : [turn.step, turn.end_step];
}

/** The step at which the side's latest turn began. Before their first, it is that one's. */
export function turnStart(
  { chances }: Review,
  steps: ReplayStep[],
  side: Seat,
  at: number,
): number | undefined {
  const starts = chances.flatMap(({ step }) => (steps[step]?.turn === side ? step : []));
  return starts.filter((step) => step <= at).at(-1) ?? starts[0];
}
