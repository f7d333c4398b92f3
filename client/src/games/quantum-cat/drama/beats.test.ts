import { expect, test } from 'vitest';
import type { CatEvent } from '../../../generated/protocol';
import type { CatScene } from '../model/scene';
import { sketched } from '../picture/sketch';
import { beatsFor, lengthOf } from './beats';

const START = sketched({ cloud: 'e5', mice: { mee: 'e7', golott: 'a1' }, rest: { cat: 'e5' } });
const ROTATION: CatEvent = { type: 'rotated', tile: 'sw', way: 'clockwise' };
const MEAL: CatEvent = { type: 'mouse_eaten', mouse: 'mee', cell: 'e7' };
const MICE: CatEvent = { type: 'turn_began', seat: 'mice', round: 2 };
const CAT: CatEvent = { type: 'turn_began', seat: 'cat', round: 2 };

function seenByMice(events: CatEvent[], spread = [['e6'], ['e7', 'd6']]) {
  const phase = events.at(-1) === MEAL ? 'over' : 'mice_turn';
  const scene = { view: { spread, phase }, events: [{ type: 'token', paws: 4 }, ...events] };
  return beatsFor(START, events, scene as unknown as CatScene, false);
}

test('the token flips, a tile turns, the cloud spreads, all wait, and Milton pounces', () => {
  const beats = seenByMice([ROTATION, MEAL, MICE]);
  const shown = beats.map(({ flash, snapshot: { cloud, cat, mice, spins } }) => [
    flash?.type,
    cloud.join(' '),
    cat,
    mice.length,
    spins.sw,
  ]);
  expect(shown).toEqual([
    ['token', 'e5', null, 2, undefined],
    [undefined, 'e5', null, 2, 1],
    ['spread', 'e5 e6', null, 2, 1],
    ['spread', 'e5 e6 e7 d6', null, 2, 1],
    [undefined, 'e5 e6 e7 d6', null, 2, 1],
    ['mouse_eaten', 'e7', 'e7', 1, 1],
  ]);
});

test('until its last beat, nothing tells a pounce from the relief', () => {
  const [pounce, relief] = [seenByMice([ROTATION, MEAL, MICE]), seenByMice([ROTATION, MICE])];
  expect(pounce.slice(0, -1)).toEqual(relief.slice(0, -1));
  expect(lengthOf(pounce)).toBe(lengthOf(relief));
  expect([pounce.at(-1)?.sound, relief.at(-1)?.sound]).toEqual(['pounce', 'relief']);
  expect(seenByMice([ROTATION, MEAL])).toEqual(pounce);
});

test('no turn of the cat’s takes two seconds', () => {
  for (let rotations = 0; rotations <= 6; rotations++) {
    const steps = Array.from({ length: 6 - rotations }, () => ['e6']);
    const beats = seenByMice([...Array(rotations).fill(ROTATION), MEAL, MICE], steps);
    expect(beats).toHaveLength(9);
    expect(lengthOf(beats)).toBeLessThan(2000);
  }
});

test('several turns at once, as after a cut, are not acted out', () => {
  expect(seenByMice([MICE, CAT, MEAL, MICE])).toEqual([]);
  expect(seenByMice([MEAL, MICE, CAT])).toEqual([]);
});
