// Builds a game's log from the pieces that state frames carry.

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
