// The toast that tells a player why something was refused. Only one is shown at a time.
import { signal } from '@preact/signals';
import type { Problem } from './problem';

const SHOWN_MS = 6000;

export const notice = signal<Problem | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(problem: Problem): void {
  notice.value = problem;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, SHOWN_MS);
}
