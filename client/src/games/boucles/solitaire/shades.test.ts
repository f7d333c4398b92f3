// How loops keep their colours.
import { expect, test } from 'vitest';
import { colourOf, shadeLoops } from './shades';

/** One piece for each list, which gives the loops of its segments. */
const layout = (...pieces) => ({
  cells: pieces.map((loops, piece) => ({ piece, segments: loops.map((loop) => ({ loop })) })),
  loops: [...new Set(pieces.flat())],
});

test('a loop keeps its shade when the server numbers it anew', () => {
  const before = shadeLoops(layout([0, 1, 2, 3]), null);
  expect(before.ofLoop).toEqual([0, 1, 2, 3]);
  expect(shadeLoops(layout([0, 0, 2, 1]), before).ofLoop).toEqual([0, 3, 2]);
});

test('when a loop splits, the longer part keeps the shade', () => {
  const before = shadeLoops(layout([0, 1, 1, 1]), null);
  expect(shadeLoops(layout([0, 1, 2, 2]), before).ofLoop).toEqual([0, 2, 1]);
});

test('the thread keeps its shade even when most of it is cut off', () => {
  const before = shadeLoops(layout([0, 0, 0, 0]), null);
  expect(shadeLoops(layout([0, 1, 1, 1]), before).ofLoop).toEqual([0, 1]);
});

test('no two shades share a colour, even past the palette', () => {
  expect(new Set(Array.from({ length: 72 }, (_, shade) => colourOf(shade))).size).toBe(72);
});
