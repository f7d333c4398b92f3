// How a length of time reads on a clock.
import { expect, test, vi } from 'vitest';
import { loadText } from '../i18n/current-language';
import { clockFace } from './format';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));
await loadText();

test.each([
  [0, '0:00'],
  [1, '0:01'],
  [59_001, '1:00'],
  [3_599_000, '59:59'],
  [3_900_000, '1h05'],
  [86_399_000, '23h59'],
  [3 * 86_400_000 - 1000, '2d 23h'],
])('%i ms read as %s, and never as less than is left to the second', (ms, face) => {
  expect(clockFace(ms)).toBe(face);
});
