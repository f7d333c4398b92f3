import { expect, test } from 'vitest';
import { frameReader } from './changes';

const end = { type: 'end_turn' };
const reach = (to: string) => ({ mouse: 'mee', to, cost: 1, meal: false });
const move = (to: string) => ({ type: 'move', mouse: 'mee', to });

test('a lean state keeps what it leaves out, splices lists, and gets its moves from the view', () => {
  const reader = frameReader();
  const read = (frame: object) => reader(JSON.stringify({ type: 'state', ...frame }));
  const view = { walls: ['a', 'b', 'c'], cloud: ['e5'], bank: 1, reach: [reach('a1')] };
  read({ game: 'quantum_cat', seq: 1, turn: 'mice', view, legal: [move('a1'), end], events: [1] });

  const changes = {
    walls: { head: 1, add: ['x', 'y'], tail: 0 },
    cloud: null,
    reach: [['mee', 'b2', 1, false]],
  };
  expect(read({ changes: true, seq: 2, view: changes, events: [] })).toEqual({
    type: 'state',
    game: 'quantum_cat',
    seq: 2,
    turn: 'mice',
    view: { walls: ['a', 'x', 'y'], cloud: null, bank: 1, reach: [reach('b2')] },
    legal: [move('b2'), end],
    events: [],
  });
  const undo = { head: 0, add: [{ type: 'undo' }], tail: 1 };
  expect(read({ changes: true, view: { reach: [] }, legal: undo })).toHaveProperty('legal', [
    ...undo.add,
    end,
  ]);
  expect(read({ seq: 3, view: {}, legal: [] })).toEqual({
    type: 'state',
    seq: 3,
    view: {},
    legal: [],
  });
});

test("another game's view may have a reach of its own", () => {
  const reader = frameReader();
  const read = (frame: object) => reader(JSON.stringify({ type: 'state', ...frame }));
  read({ game: 'shunt', view: { reach: [1] }, legal: [end] });
  expect(read({ changes: true, view: { reach: [[2]] } })).toMatchObject({
    view: { reach: [[2]] },
    legal: [end],
  });
});
