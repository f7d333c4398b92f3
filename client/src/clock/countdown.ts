// Counts down a duration from the moment when its frame was received.
import { useEffect, useState } from 'preact/hooks';

/**
 * What remains of `ms`, or all of it if `since` is null. Redraws as each second passes. The count
 * stops at `cutAt`, if that came after `since`.
 */
export function useCountdown(
  ms: number,
  since: number | null,
  cutAt: number | null = null,
): number {
  const [, redraw] = useState({});
  const stopped = since !== null && cutAt !== null && cutAt >= since;
  const now = stopped ? cutAt : performance.now();
  const left = Math.max(0, since === null ? ms : ms - (now - since));
  useEffect(() => {
    if (since === null || stopped || left === 0) return;
    const timer = setTimeout(() => redraw({}), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left;
}
