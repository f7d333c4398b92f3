// Fetches a finished game's review, asking again for as long as the server is working on it.
import { useEffect, useState } from 'preact/hooks';
import type { NewRetry, ReviewState, RoomFound } from '../generated/protocol';
import { request } from '../net/api';
import { withServerKey } from '../new-room/server-key';
import type { Problem } from '../notices/problem';
import { me } from '../player/me';
import { navigate, roomPath } from '../routing/route';
import { pollReview } from './poll-review';

/** A finished game in a room. */
export interface GameSource {
  room: string;
  game: number;
}

const apiPath = ({ room, game }: GameSource): string =>
  `rooms/${encodeURIComponent(room)}/games/${game}`;

export type ReviewStatus = ReviewState | { state: 'failed'; problem: Problem; retry(): void };

export function useReview(source: GameSource | undefined): ReviewStatus | null {
  const starting: ReviewState = { state: 'working', percent: 0 };
  const [status, setStatus] = useState<ReviewStatus>(starting);
  const isWorking = status.state === 'working';
  useEffect(() => {
    if (!isWorking || !source) return;
    const path = `${apiPath(source)}/review`;
    return pollReview(
      () => me.read((token) => request<ReviewState>('GET', path, undefined, token)),
      setStatus,
      (problem) => setStatus({ state: 'failed', problem, retry: () => setStatus(starting) }),
    );
  }, [isWorking]);
  return source ? status : null;
}

/** Opens a new room in which the game goes on from that step, against the computer. */
export async function tryAgain(source: GameSource, retry: NewRetry): Promise<void> {
  const found = await me.act((token) =>
    withServerKey((key) =>
      request<RoomFound>('POST', `${apiPath(source)}/retries`, { ...retry, key }, token),
    ),
  );
  navigate(roomPath(found.room));
}
