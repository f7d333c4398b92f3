import { expect, test } from 'vitest';
import { IDLE } from '../model/gesture';
import type { CatScene } from '../model/scene';
import { trueTips } from './tips';

function catWith(...tokens: number[]) {
  const paws = [1, 2, 4].map((paws) => ({ paws }));
  const view = { phase: 'cat_turn', round: 2, forced: null, eaten_mice: [], routes: [], paws };
  const legal = tokens.map((paws) => ({ type: 'token', paws }));
  return trueTips({ view, legal, events: [] } as unknown as CatScene, IDLE);
}

test('the cat is told to keep the 4 only while it has the 4 and another to play', () => {
  expect(catWith(2, 4)).toContain('saveToken');
  expect(catWith(1, 2)).not.toContain('saveToken');
  expect(catWith(4)).not.toContain('saveToken');
  expect(catWith()).toEqual([]);
});
