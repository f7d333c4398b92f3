// Clocks and lengths of time, in words.
import type { TimeControl } from '../generated/protocol';
import { text } from '../text';

export function describeClock(clock: TimeControl): string {
  const words = text().clock;
  if (clock.type === 'none') return words.none;
  if (clock.type === 'days') return words.days({ count: clock.days });
  const { seconds, increment } = clock;
  return seconds % 30
    ? words.seconds({ seconds, increment })
    : words.minutes({ minutes: seconds / 60, increment });
}

/** Rounded up, so that 0:00 means that no time is left. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0');
  const { day, hour } = text().clock;
  if (hours >= 24) return `${Math.floor(hours / 24)}${day} ${hours % 24}${hour}`;
  return hours ? `${hours}${hour}${sixtieths(minutes)}` : `${minutes}:${sixtieths(seconds)}`;
}
