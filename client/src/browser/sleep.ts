// Detects that the page was suspended, since not every device fires an event for it.

const TICK_MS = 1000;
const SLEPT_MS = 3000;

/** Returns a function that stops watching. `Date.now()` advances during sleep and timers do not. */
export function onResume(listener: () => void): () => void {
  let lastTick = Date.now();
  const timer = setInterval(() => {
    if (Math.abs(Date.now() - lastTick) > SLEPT_MS) listener();
    lastTick = Date.now();
  }, TICK_MS);
  const shown = (): void => {
    if (!document.hidden) listener();
  };
  document.addEventListener('visibilitychange', shown);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', shown);
  };
}
