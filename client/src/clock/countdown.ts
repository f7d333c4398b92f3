// Counts down a duration from the moment when its frame was received.
import { useEffect, useState } from 'preact/hooks';

/** What remains of `ms`, or all of it if `since` is null. Redraws as each second passes. */
export function useCountdown(ms: number, since: number | null): number {
  const [, redraw] = useState({});
  const left = Math.max(0, since === null ? ms : ms - (performance.now() - since));
  useEffect(() => {
    if (since === null || left === 0) return;
    const timer = setTimeout(() => redraw({}), (left % 1000) + 1);
    return () => clearTimeout(timer);
  });
  return left;
}
