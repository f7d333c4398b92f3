// Fetches a finished game's review, asking again for as long as the server is working on it.
import { useEffect, useState } from 'preact/hooks';
import type { NewRetry, ReviewState, RoomFound } from '../generated/protocol';
import { request } from '../net/api';
import { withServerKey } from '../new-room/server-key';
import type { Problem } from '../notices/problem';
import { me } from '../player/me';
import { navigate, roomPath } from '../routing/route';
import { pollReview } from './poll-review';

const apiPath = (room: string, game: number): string =>
  `rooms/${encodeURIComponent(room)}/games/${game}`;

export type ReviewStatus = ReviewState | { state: 'failed'; problem: Problem; retry(): void };

export function useReview(room: string, game: number): ReviewStatus {
  const starting: ReviewState = { state: 'working', percent: 0 };
  const [status, setStatus] = useState<ReviewStatus>(starting);
  const isWorking = status.state === 'working';
  useEffect(() => {
    if (!isWorking) return;
    const path = `${apiPath(room, game)}/review`;
    return pollReview(
      () => me.read((token) => request<ReviewState>('GET', path, undefined, token)),
      setStatus,
      (problem) => setStatus({ state: 'failed', problem, retry: () => setStatus(starting) }),
    );
  }, [isWorking]);
  return status;
}

/** Opens a new room in which the game goes on from that step, against the computer. */
export async function tryAgain(room: string, game: number, retry: NewRetry): Promise<void> {
  const found = await me.act((token) =>
    withServerKey((key) =>
      request<RoomFound>('POST', `${apiPath(room, game)}/retries`, { ...retry, key }, token),
    ),
  );
  navigate(roomPath(found.room));
}
