import { expect, test } from 'vitest';
import type { CatView } from '../../../generated/protocol';
import { momentsOf } from './moments';

const view = (...cells: string[]) =>
  ({
    hindsight: { trail: [], near_misses: cells.map((cell) => ({ mouse: 'mee', cell, round: 2 })) },
    eaten_mice: [],
  }) as unknown as CatView;

test('a near miss keeps the cell where it happened, though its tile turns later', () => {
  expect(momentsOf([view(), view('a1'), view('a3')])).toMatchObject([{ step: 1, cell: 'a1' }]);
});

test('a near miss that was taken back is not listed', () => {
  expect(momentsOf([view('a1'), view(), view('b2')])).toMatchObject([{ step: 2, cell: 'b2' }]);
});

test('each catch names its own mouse, in whatever order the eaten are listed', () => {
  const eaten = (cell: string, ...eaten_mice: string[]) =>
    ({ eaten_mice, last_seen: { cell, round: 3 } }) as unknown as CatView;
  expect(momentsOf([eaten('g3', 'golott'), eaten('g9', 'mee', 'golott')])).toMatchObject([
    { mouse: 'golott', cell: 'g3' },
    { mouse: 'mee', cell: 'g9' },
  ]);
});
