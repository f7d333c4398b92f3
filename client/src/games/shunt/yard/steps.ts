// Splits a move into animation steps: one for each event, with the yard as it is before it.
import type { ShuntEvent, ShuntView, Wagon } from '../../../generated/protocol';
import { isScoring } from '../model/scene';

export interface AnimationStep {
  train: Wagon[];
  /** Includes this step's points. */
  score: number;
  /** Null when nothing is being animated. */
  event: ShuntEvent | null;
}

function trainAfter(train: Wagon[], event: ShuntEvent): Wagon[] {
  const without = (index: number, count: number): Wagon[] => [
    ...train.slice(0, index),
    ...train.slice(index + count),
  ];
  switch (event.type) {
    case 'shunted':
      return [...train.slice(0, event.index + 1).reverse(), ...train.slice(event.index + 1)];
    case 'uncoupled':
      return without(event.index, 1);
    case 'shipped':
      return without(event.index, event.wagons.length);
    case 'arrived':
      return [...train, event.wagon];
    default:
      return train;
  }
}

export function stepsFrom(
  view: Pick<ShuntView, 'train' | 'score'>,
  newEvents: ShuntEvent[],
): AnimationStep[] {
  let { train, score } = view;
  return newEvents.map((event) => {
    if (isScoring(event)) score += event.points;
    const step = { train, score, event };
    train = trainAfter(train, event);
    return step;
  });
}
