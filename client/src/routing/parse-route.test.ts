// Addresses, as they arrive from chat apps and mail.
import { expect, test } from 'vitest';
import { parseRoute, type Route } from './parse-route';

const PAGES: [string, Route][] = [
  ['', { page: 'home' }],
  ['settings', { page: 'settings' }],
  ['replay', { page: 'replay' }],
  ['r/ABCD2345WXYZ', { page: 'room', code: 'ABCD2345WXYZ' }],
  ['r/ABCD2345WXYZ/games/12', { page: 'replay', room: 'ABCD2345WXYZ', game: 12 }],
  ['play/quantum_cat', { page: 'play', game: 'quantum_cat', query: '' }],
  ['daily/shunt', { page: 'daily', game: 'shunt', day: null }],
];

test.each(['', '/', '.', '/).', '!', '%22', '%3E,', '%E3%80%82', '%F0%9F%90%B1', '&fbclid=a_b'])(
  'every page opens with %j after it',
  (noise) => {
    for (const [path, route] of PAGES) expect(parseRoute(path + noise, '')).toEqual(route);
  },
);

test('a day is read through the noise', () => {
  expect(parseRoute('daily/shunt', '?si=1&day=2027-03-01).')).toMatchObject({ day: '2027-03-01' });
});

test.each(['nowhere', 'r', 'r/ABCD2345WXYZ/games/x', 'settings/more'])('%s is no page', (path) => {
  expect(parseRoute(path, '')).toEqual({ page: 'missing' });
});
