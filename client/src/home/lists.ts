// The home page's lists: the player's rooms, opponents and clubs, and the open tables.
import { useRef } from 'preact/hooks';
import { readReportsSent } from '../chat/read-reports';
import { isGameKind } from '../games/registry';
import type { ClubFound, Opponent, RoomCard, RoomList } from '../generated/protocol';
import { openRooms, ownOpponents, ownRooms } from '../net/api';
import { ownClubs } from '../net/club-api';
import { me } from '../player/me';
import { type Listing, useListing } from '../ui/listing';

const REFRESH_MS = 20_000;

const isPlayable = ({ game }: RoomCard): boolean => isGameKind(game);

async function fetchOwnRooms(token: string, pages: number): Promise<RoomList> {
  await readReportsSent();
  // By code, since a room may move to the next page between two requests.
  const cards = new Map<string, RoomCard>();
  let next: string | null = null;
  for (let page = 0; page < pages; page++) {
    const list: RoomList = await ownRooms(token, next);
    for (const card of list.rooms) cards.set(card.room, card);
    next = list.next;
    if (!next) break;
  }
  return { rooms: [...cards.values()].filter(isPlayable), next };
}

export interface OwnRooms extends Listing<RoomList> {
  loadMore(): Promise<unknown>;
}

/** Empty with no token, so that visiting the home page creates no player. */
export function useOwnRooms(): OwnRooms {
  const wanted = useRef({ pages: 1 }).current;
  const listing = useListing(
    () =>
      me.read(async (token) =>
        token ? fetchOwnRooms(token, wanted.pages) : { rooms: [], next: null },
      ),
    REFRESH_MS,
    '',
    'home-rooms',
  );
  const age = Math.max(0, Date.now() - listing.at);
  const rooms = listing.list?.rooms.map((card) => ({ ...card, idle_ms: card.idle_ms + age }));
  return {
    ...listing,
    list: listing.list && { ...listing.list, rooms: rooms ?? [] },
    loadMore() {
      wanted.pages++;
      return listing.refresh();
    },
  };
}

export function useOpenRooms(): Listing<RoomCard[]> {
  return useListing(
    async () => {
      const { rooms } = await me.read(openRooms);
      return rooms.filter((card) => isPlayable(card) && !card.seats.some(({ you }) => you));
    },
    REFRESH_MS,
    '',
    'home-open',
  );
}

export function useOpponents(): Listing<Opponent[]> {
  return useListing(
    () => me.read(async (token) => (token ? (await ownOpponents(token)).opponents : [])),
    REFRESH_MS,
    '',
    'home-opponents',
  );
}

export function useOwnClubs(): Listing<ClubFound[]> {
  return useListing(
    () => me.read(async (token) => (token ? (await ownClubs(token)).clubs : [])),
    undefined,
    '',
    'home-clubs',
  );
}
