// Whether a game is guided, and whether its coach is showing.
import { me } from '../../../player/me';
import { useNotes } from '../input/notes';
import type { CatTableProps } from '../model/scene';

const DISMISSED = 'dismissed';

export interface Coaching {
  status: 'none' | 'showing' | 'dismissed';
  /** The tips that the player has passed, or has had a whole turn to read. */
  read: string[];
  markRead(tip: string): void;
  dismiss(): void;
  /** Starts again from the first tip that applies. */
  recall(): void;
}

/** A game begun before the `coach` option existed is named in the browser's record instead. */
function isGuided({ options, notesKey }: CatTableProps): boolean {
  const { room } = me.recall('guided-game');
  return (
    options.coach === true || (typeof room === 'string' && Boolean(notesKey?.startsWith(room)))
  );
}

export function useCoaching(table: CatTableProps): Coaching {
  const [read, setRead] = useNotes('coach', table.notesKey);
  const applies = table.seat && !table.outcome && isGuided(table);
  const status = read.includes(DISMISSED) ? 'dismissed' : 'showing';
  return {
    status: applies ? status : 'none',
    read,
    markRead: (tip) => setRead([...read, tip]),
    dismiss: () => setRead([...read, DISMISSED]),
    recall: () => setRead([]),
  };
}
