// How the log is built from frames.
import { expect, test } from 'vitest';
import { mergeEvents } from './events';

const log = { start: 100, events: ['a', 'b', 'c'] };

test('new events follow those held', () => {
  expect(mergeEvents(log, 103, ['d'])).toEqual({ start: 100, events: ['a', 'b', 'c', 'd'] });
});

test('an undo cuts the log back', () => {
  expect(mergeEvents(log, 102, [])).toEqual({ start: 100, events: ['a', 'b'] });
});

test('events sent again are not repeated', () => {
  expect(mergeEvents(log, 101, ['b', 'c'])).toEqual(log);
});

test('a long game may be joined without its start', () => {
  expect(mergeEvents(null, 500, ['x'])).toEqual({ start: 500, events: ['x'] });
});

test.each([0, 104])('a frame from %i, which does not join up, replaces the log', (from) => {
  expect(mergeEvents(log, from, ['x'])).toEqual({ start: from, events: ['x'] });
});
