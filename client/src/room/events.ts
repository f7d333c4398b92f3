// Builds a game's log from the pieces that state frames carry.

export interface EventLog<Event> {
  /** The position of `events[0]` in the whole log: a very long game is sent without its start. */
  start: number;
  events: Event[];
}

/** Keeps what comes before position `from`, then appends `fresh`. */
export function mergeEvents<Event>(
  held: EventLog<Event> | null,
  from: number,
  fresh: Event[],
): EventLog<Event> {
  if (!held || from < held.start || from > held.start + held.events.length) {
    return { start: from, events: fresh };
  }
  return { start: held.start, events: [...held.events.slice(0, from - held.start), ...fresh] };
}
