// Lets a table warn before help that would end the day's ranking.
import { signal } from '@preact/signals';

/** True once the daily on the screen is known not to count, or to count no longer. */
export const isKnownUnranked = signal(false);
