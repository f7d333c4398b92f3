// Notices that the page has been asleep, which not every device announces.

const TICK_MS = 1000;
const SLEPT_MS = 3000;

/** Answers the way to stop. The date serves only to see a gap: it runs on when timers do not. */
export function onResume(listener: () => void): () => void {
  let lastTick = Date.now();
  const timer = setInterval(() => {
    if (Math.abs(Date.now() - lastTick) > SLEPT_MS) listener();
    lastTick = Date.now();
  }, TICK_MS);
  const shown = (): void => void (document.hidden || listener());
  document.addEventListener('visibilitychange', shown);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', shown);
  };
}
