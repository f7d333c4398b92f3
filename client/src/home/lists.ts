// The player's rooms and the publicly listed ones, refreshed while the home page is open.
import { useEffect, useState } from 'preact/hooks';
import { isGameKind } from '../games/registry';
import type { RoomCard, RoomList } from '../generated/protocol';
import { openRooms, ownRooms } from '../net/api';
import { me } from '../player/me';

const REFRESH_MS = 20_000;

/** Empty with no token, so that visiting the home page creates no player. */
export async function fetchOwnRooms(): Promise<RoomList> {
  return me.exists ? me.authorised(ownRooms) : { rooms: [] };
}

export function fetchOpenRooms(): Promise<RoomList> {
  return me.exists ? me.authorised(openRooms) : openRooms();
}

/** False for solo games, where it is always the player's turn but nobody is waiting. */
export function isMyTurn({ your_turn, seats }: RoomCard): boolean {
  return your_turn && seats.length > 1;
}

/** A failed request leaves the list as it was. */
export function useRooms(fetchList: () => Promise<RoomList>): RoomCard[] {
  const [rooms, setRooms] = useState<RoomCard[]>([]);
  useEffect(() => {
    const ask = (): void =>
      void fetchList().then(
        (list) => setRooms(list.rooms.filter(({ game }) => isGameKind(game))),
        () => null,
      );
    const shown = (): void => {
      if (!document.hidden) ask();
    };
    const timer = setInterval(ask, REFRESH_MS);
    document.addEventListener('visibilitychange', shown);
    ask();
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', shown);
    };
  }, [fetchList]);
  return rooms;
}
