// Keeps a list from the server fresh while its page is open.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Problem, problemOf } from '../notices/problem';
import { me } from '../player/me';
import { KEPT_LIST } from '../player/records';

export interface Listing<List> {
  /** Null until the first answer, unless one was kept. A failed request leaves it as it was. */
  list: List | null;
  problem: Problem | null;
  /** When the server gave the list, which may be on an earlier visit. */
  at: number;
  /** Never rejects. */
  refresh(): Promise<unknown>;
}

/** Raise it when a kept list changes its shape. */
const SHAPE = 1;

function recalled<List>(topic?: string): { list: List | null; at: number } {
  const { shape, list, at } = topic
    ? me.recall(KEPT_LIST + topic)
    : { shape: 0, list: null, at: 0 };
  return shape === SHAPE ? { list: list as List, at: Number(at) } : { list: null, at: 0 };
}

/**
 * Fetches again when the page comes back into view or online. The list of one player, or of one
 * `subject`, is never shown for another. With a `topic`, the browser keeps it, and begins with that.
 */
export function useListing<List>(
  fetchList: () => Promise<List>,
  everyMs?: number,
  subject = '',
  topic?: string,
): Listing<List> {
  const owner = me.token + subject;
  const empty = useMemo(() => ({ ...recalled<List>(topic), problem: null, owner }), [owner]);
  const [known, setKnown] = useState<Omit<Listing<List>, 'refresh'> & { owner: string }>(empty);
  const requests = useRef({ sent: 0, answered: 0, wanted: true }).current;

  const refresh = async (): Promise<void> => {
    if (!requests.wanted) return;
    const number = ++requests.sent;
    const asker = me.token + subject;
    const answer = await fetchList().then(
      (list) => ({ list, at: Date.now(), problem: null }),
      (error: unknown) => ({ problem: problemOf(error) }),
    );
    // A slow answer must not bring back what a later one has removed.
    if (number < requests.answered) return;
    requests.answered = number;
    if (topic && 'list' in answer && asker === me.token + subject)
      me.remember(KEPT_LIST + topic, { shape: SHAPE, list: answer.list, at: answer.at });
    setKnown((old) => ({ ...(old.owner === asker ? old : empty), ...answer, owner: asker }));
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
