// What a link that starts a game carries.
import { expect, test } from 'vitest';
import { optionsIn, playPath } from './play-link';

test('options survive the trip through a link', () => {
  const options = { board: '15.2 4.1,\n30.1 &', daily: true };
  const { search } = new URL(playPath('boucles', options), 'http://localhost');
  expect(optionsIn(search)).toEqual(options);
});

test('a whole number is a number, and a date stays text', () => {
  expect(optionsIn('?maze=7&daily=2027-03-01')).toEqual({ maze: 7, daily: '2027-03-01' });
});

test('what other sites add to a link is not an option', () => {
  expect(optionsIn('?daily=false&guest=1&utm_source=x&fbclid=y')).toEqual({ daily: false });
});
