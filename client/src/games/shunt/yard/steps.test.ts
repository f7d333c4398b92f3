// The animation steps of a move follow its events.
import { expect, test } from 'vitest';
import type { Colour, ShuntEvent } from '../../../generated/protocol';
import { stepsFrom } from './steps';

const wagon = (colour: Colour) => ({ colour, gold: false });

test('each step starts from the train that the one before left', () => {
  const train = (['red', 'red', 'blue', 'red', 'green'] as const).map(wagon);
  const wagons = train.filter(({ colour }) => colour === 'red');
  const newEvents: ShuntEvent[] = [
    { type: 'shunted', index: 2 },
    { type: 'shipped', index: 1, wagons, base: 60, gold: 1, chain: 1, line: 1, points: 60 },
    { type: 'uncoupled', index: 0, wagon: wagon('blue') },
    { type: 'arrived', wagon: wagon('violet') },
    { type: 'line_rose', line: 2 },
  ];
  const spelled = stepsFrom({ train, score: 5 }, newEvents).map(
    (step) => `${step.train.map(({ colour }) => colour[0]).join('')} ${step.score}`,
  );
  expect(spelled).toEqual(['rrbrg 5', 'brrrg 65', 'bg 65', 'g 65', 'gv 65']);
});
