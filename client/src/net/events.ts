// Builds a game's log from the pieces that state frames carry.
import type { StateFrame } from '../generated/protocol';

export interface EventLog<Event> {
  /** The position of `events[0]` in the whole log: a very long game is sent without its start. */
  start: number;
  events: Event[];
}

/** Keeps what comes before position `from`, then appends `fresh`. */
export function mergeEvents<Event>(
  log: EventLog<Event> | null,
  from: number,
  fresh: Event[],
): EventLog<Event> {
  if (!log || from < log.start || from > log.start + log.events.length) {
    return { start: from, events: fresh };
  }
  return { start: log.start, events: [...log.events.slice(0, from - log.start), ...fresh] };
}

/** `state`, with its events added to those of the frame before. */
export function withEarlierEvents(before: StateFrame | null, state: StateFrame): StateFrame {
  const log =
    before?.game_number === state.game_number
      ? { start: before.events_from, events: before.events }
      : null;
  const { start, events } = mergeEvents<object>(log, state.events_from, state.events);
  // One game's frames all carry the same kind of event.
  return { ...state, events_from: start, events } as StateFrame;
}
