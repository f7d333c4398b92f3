// The player's rooms and the publicly listed ones, refreshed while the home page is open.
import { useEffect, useState } from 'preact/hooks';
import { isGameKind } from '../games/registry';
import type { RoomCard, RoomList } from '../generated/protocol';
import { openRooms, ownRooms } from '../net/api';
import { type Problem, problemOf } from '../notices/problem';
import { me } from '../player/me';

const REFRESH_MS = 20_000;

/** Empty with no token, so that visiting the home page creates no player. */
export function fetchOwnRooms(): Promise<RoomList> {
  return me.read(async (token) => (token ? ownRooms(token) : { rooms: [], next: null }));
}

export function fetchOpenRooms(): Promise<RoomList> {
  return me.read(openRooms);
}

/** False for solo games, where it is always the player's turn but nobody is waiting. */
export function isMyTurn({ your_turn, seats }: RoomCard): boolean {
  return your_turn && seats.length > 1;
}

export interface Failure {
  problem: Problem;
  retry(): void;
}

interface Listing {
  rooms: RoomCard[];
  failure?: Failure;
}

/** A failed request leaves the rooms as they were. One player's are never shown to another. */
export function useRooms(fetchList: () => Promise<RoomList>, refreshKey?: unknown): Listing {
  const { token } = me;
  const [listing, setListing] = useState<Listing & { token: string }>({ rooms: [], token });
  useEffect(() => {
    let wanted = true;
    let rooms: RoomCard[] = [];
    const ask = async (): Promise<void> => {
      let failure: Failure | undefined;
      try {
        rooms = (await fetchList()).rooms.filter(({ game }) => isGameKind(game));
      } catch (error) {
        failure = { problem: problemOf(error), retry: ask };
      }
      if (wanted) setListing({ rooms, failure, token });
    };
    const shown = (): void => {
      if (!document.hidden) void ask();
    };
    const timer = setInterval(ask, REFRESH_MS);
    document.addEventListener('visibilitychange', shown);
    void ask();
    return () => {
      wanted = false;
      clearInterval(timer);
      document.removeEventListener('visibilitychange', shown);
    };
  }, [fetchList, token, refreshKey]);
  return listing.token === token ? listing : { rooms: [] };
}
