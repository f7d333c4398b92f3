// The log, cut into turns.
import type { CatEvent } from '../../../generated/protocol';
import { type Side, sideOf } from './scene';

export interface Turn {
  /** Null for the set-up. */
  side: Side | null;
  round: number;
  events: CatEvent[];
}

export function turnsOf(events: CatEvent[]): Turn[] {
  const turns: Turn[] = [{ side: null, round: 0, events: [] }];
  for (const event of events) {
    if (event.type === 'turn_began') {
      turns.push({ side: sideOf(event.seat), round: event.round, events: [] });
    } else {
      turns.at(-1)?.events.push(event);
    }
  }
  return turns;
}
