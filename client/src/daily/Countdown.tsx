// The time until the next puzzle. It comes from the server, so a wrong device clock is harmless.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../text';

export function Countdown({ dueAt }: { dueAt: number }): VNode {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, dueAt - performance.now());
  // A day may have 25 hours.
  const hours = String(Math.floor(left / 3_600_000)).padStart(2, '0');
  return (
    <p class="hint countdown" role="timer">
      {text().daily.next({ time: hours + new Date(left).toISOString().slice(13, 19) })}
    </p>
  );
}
