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
  const left = new Date(Math.max(0, dueAt - performance.now()));
  return (
    <p class="hint countdown">
      {text().daily.next} <b role="timer">{left.toISOString().slice(11, 19)}</b>
    </p>
  );
}
