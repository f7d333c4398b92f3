import { expect, test } from 'vitest';
import { frameReader } from './changes';

test('a lean state keeps what it leaves out, in its view too, and a whole one keeps nothing', () => {
  const reader = frameReader();
  const read = (frame: object) => reader(JSON.stringify({ type: 'state', ...frame }));
  read({ seq: 1, turn: 'mice', view: { walls: ['a', 'b'], cloud: ['e5'], bank: 1 }, legal: [1] });
  read({ type: 'room', turn: 'none' });

  expect(read({ changes: true, seq: 2, view: { walls: ['c'], cloud: null } })).toEqual({
    type: 'state',
    seq: 2,
    turn: 'mice',
    view: { walls: ['c'], cloud: null, bank: 1 },
    legal: [1],
  });
  expect(read({ seq: 3, view: {} })).toEqual({ type: 'state', seq: 3, view: {} });
});
