// Keeps a list from the server fresh while its page is open.
import { useEffect, useRef, useState } from 'preact/hooks';
import { type Problem, problemOf } from '../notices/problem';
import { me } from '../player/me';

export interface Listing<List> {
  /** Null until the first answer. A failed request leaves it as it was. */
  list: List | null;
  problem: Problem | null;
  /** Never rejects. */
  refresh(): Promise<unknown>;
}

/**
 * Fetches again when the page comes back into view or online. The list of one player, or of one
 * `subject`, is never shown for another.
 */
export function useListing<List>(
  fetchList: () => Promise<List>,
  everyMs?: number,
  subject = '',
): Listing<List> {
  const owner = me.token + subject;
  const empty = { list: null, problem: null, owner };
  const [known, setKnown] = useState<Omit<Listing<List>, 'refresh'> & { owner: string }>(empty);
  const requests = useRef({ sent: 0, answered: 0, wanted: true }).current;

  const refresh = async (): Promise<void> => {
    if (!requests.wanted) return;
    const number = ++requests.sent;
    const asker = me.token + subject;
    const answer = await fetchList().then(
      (list) => ({ list, problem: null }),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    // A slow answer must not bring back what a later one has removed.
    if (number < requests.answered) return;
    requests.answered = number;
    setKnown((old) => ({ list: old.owner === asker ? old.list : null, ...answer, owner: asker }));
  };

  useEffect(() => {
    const refreshIfShown = (): void => {
      if (!document.hidden) void refresh();
    };
    const timer = everyMs && setInterval(refresh, everyMs);
    document.addEventListener('visibilitychange', refreshIfShown);
    addEventListener('online', refreshIfShown);
    requests.wanted = true;
    void refresh();
    return () => {
      requests.wanted = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', refreshIfShown);
      removeEventListener('online', refreshIfShown);
    };
  }, [owner]);
  return { ...(known.owner === owner ? known : empty), refresh };
}
