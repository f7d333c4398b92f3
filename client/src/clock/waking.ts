// Notices that the page has been asleep, which not every device announces.

const BEAT_MS = 1000;
const SLEPT_MS = 3000;

/** Answers the way to stop. The date serves only to see a gap: it runs on when timers do not. */
export function onWaking(wake: () => void): () => void {
  let lastBeat = Date.now();
  const timer = setInterval(() => {
    if (Math.abs(Date.now() - lastBeat) > SLEPT_MS) wake();
    lastBeat = Date.now();
  }, BEAT_MS);
  const shown = (): void => void (document.hidden || wake());
  document.addEventListener('visibilitychange', shown);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', shown);
  };
}
