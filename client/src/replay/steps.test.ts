import { expect, test } from 'vitest';
import type { ReplayStep } from '../generated/protocol';
import { adjacentStep, sceneAt } from './steps';

const picture = (view: string, events_from: number, ...events: string[]) => ({
  view,
  events_from,
  events,
  legal: ['move'],
});
const steps = [
  { truth: picture('start', 0), public: picture('start', 0) },
  { truth: picture('moved', 0, 'token', 'step'), public: null },
  { truth: picture('undone', 1), public: null },
  { truth: picture('ended', 1, 'turn'), public: picture('told', 0, 'token', 'turn') },
] as unknown as ReplayStep[];

test('a scene has the log as it stood, undos included, and offers nothing to play', () => {
  expect(sceneAt(steps, 1, true)).toEqual({ view: 'moved', events: ['token', 'step'], legal: [] });
  expect(sceneAt(steps, 3, true)?.events).toEqual(['token', 'turn']);
});

test('the public picture stands still through secret steps, and stepping skips them', () => {
  expect(sceneAt(steps, 2, false)).toMatchObject({ view: 'start', events: [] });
  expect(adjacentStep(steps, 0, 1, false)).toBe(3);
  expect(adjacentStep(steps, 3, -1, false)).toBe(0);
  expect(adjacentStep(steps, 0, 1, true)).toBe(1);
  expect(adjacentStep(steps, 3, 1, true)).toBeUndefined();
});
