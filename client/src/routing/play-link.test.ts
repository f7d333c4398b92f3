// What a link that starts a game carries.
import { expect, test } from 'vitest';
import { optionsIn, playPath } from './play-link';

const KNOWN = { board: true, daily: true, maze: true };

test('options survive the trip through a link', () => {
  const options = { board: '15.2 4.1,\n30.1 &', daily: true };
  const { search } = new URL(playPath('boucles', options), 'http://localhost');
  expect(optionsIn(search, KNOWN)).toEqual(options);
});

test('a whole number is a number, and a date stays text', () => {
  expect(optionsIn('?maze=7&daily=2027-03-01', KNOWN)).toEqual({ maze: 7, daily: '2027-03-01' });
});

test.each([
  '?board=classic&mc_cid=1&mc_eid=2&si=x&_gl=1*a',
  '?ref=mail&amp;board=classic',
  '?board=classic?utm_source=x',
  '?board=classic).',
  '?board=classic%C2%A0%C2%BB',
  '?board=classic&board=random',
])('%s asks for the classic board', (query) => {
  expect(optionsIn(query, KNOWN)).toEqual({ board: 'classic' });
});

test('what other sites add to a link is not an option', () => {
  expect(optionsIn('?daily=false&guest=1&utm_source=x&fbclid=y', KNOWN)).toEqual({ daily: false });
});
