// For buttons outside a form: one request at a time, and a toast if it fails.
import { useState } from 'preact/hooks';
import { notify } from '../notices/notice';
import { problemOf } from '../notices/problem';

interface Request<Key> {
  /** The key of the request that awaits its answer. */
  pending: Key | null;
  run(key: Key, request: () => Promise<unknown>): void;
}

export function useRequest<Key>(): Request<Key> {
  const [pending, setPending] = useState<Key | null>(null);
  return {
    pending,
    run(key, request) {
      if (pending !== null) return;
      // Or a key that is a function would be called.
      setPending(() => key);
      request()
        .catch((error: unknown) => notify(problemOf(error)))
        .finally(() => setPending(null));
    },
  };
}
