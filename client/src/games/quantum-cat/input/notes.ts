// What this browser remembers of a player's latest games: pencil marks and coaching.
import { useState } from 'preact/hooks';
import { me } from '../../../player/me';

const RECORD = 'quantum-cat';
const GAMES_KEPT = 30;

type Topic = 'pencil' | 'coach';

function entriesOn(topic: Topic): unknown[][] {
  const entries = me.recall(RECORD)[topic];
  return Array.isArray(entries) ? entries.filter(Array.isArray) : [];
}

function readNotes(topic: Topic, game: string | undefined): string[] {
  const [, ...notes] = entriesOn(topic).find(([key]) => key === game) ?? [];
  return notes.filter((note) => typeof note === 'string');
}

/** With no `game`, the notes are not stored and last until the component unmounts. */
export function useNotes(
  topic: Topic,
  game: string | undefined,
): [string[], (notes: string[]) => void] {
  const [notes, setNotes] = useState(() => readNotes(topic, game));
  const keep = (next: string[]): void => {
    setNotes(next);
    if (!game) return;
    const others = entriesOn(topic).filter(([key]) => key !== game);
    me.remember(RECORD, { [topic]: [[game, ...next], ...others].slice(0, GAMES_KEPT) });
  };
  return [notes, keep];
}
