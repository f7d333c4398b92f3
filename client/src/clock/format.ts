// Clocks and lengths of time, in words.
import type { TimeControl } from '../generated/protocol';
import { formatNumber } from '../i18n/format';
import { translated } from '../i18n/language';

const en = {
  clock: 'Clock',
  none: 'No clock',
  increment: (each: string, seconds: number): string => `${each} + ${seconds} s a turn`,
  days: (count: number): string => `${count} ${count === 1 ? 'day' : 'days'} a turn`,
  day: 'd',
};

const fr: typeof en = {
  clock: 'Pendule',
  none: 'Sans pendule',
  increment: (each, seconds) => `${each} + ${seconds} s par tour`,
  days: (count) => `${count} ${count === 1 ? 'jour' : 'jours'} par tour`,
  day: 'j',
};

export const clockWords = translated({ en, fr });

export function describeClock(clock: TimeControl): string {
  const words = clockWords();
  if (clock.type === 'none') return words.none;
  if (clock.type === 'days') return words.days(clock.days);
  const { seconds, increment } = clock;
  return words.increment(
    seconds % 30 ? `${seconds} s` : `${formatNumber(seconds / 60)} min`,
    increment,
  );
}

/** Rounded up, so that 0:00 means that no time is left. */
export function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const sixtieths = (count: number): string => String(count % 60).padStart(2, '0');
  if (hours >= 24) return `${Math.floor(hours / 24)}${clockWords().day} ${hours % 24}h`;
  return hours ? `${hours}h${sixtieths(minutes)}` : `${minutes}:${sixtieths(seconds)}`;
}
