// The player's games and the open tables, kept fresh while the home page is up.
import { useEffect, useState } from 'preact/hooks';
import { isGameKind } from '../games/registry';
import type { RoomCard, RoomList } from '../generated/protocol';
import { openRooms, ownRooms } from '../net/api';
import { me } from '../player/me';

const REFRESH_MS = 20_000;

/** Looking at the home page makes no player. */
export async function fetchOwnRooms(): Promise<RoomList> {
  return me.exists ? me.authorised(ownRooms) : { rooms: [] };
}

export function fetchOpenRooms(): Promise<RoomList> {
  return me.exists ? me.authorised(openRooms) : openRooms();
}

/** A solo game is always its player's to move, but keeps nobody waiting. */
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
    const shown = (): void => void (document.hidden || ask());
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
