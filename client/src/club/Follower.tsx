// Takes a member to their seat when the club gives them one, from whatever page they are on.
import { useEffect } from 'preact/hooks';
import type { Club } from '../generated/protocol';
import { clubWithoutChat, followedClub, isPlayingSomeone } from '../room/club';
import { navigate, roomPath, route } from '../routing/route';
import { useClubStore } from './store';

/** For each member that this tab has been, the tables that it has known them to have. */
const knownTables = new Map<string, Set<string | null>>();

/** A table that was already in play when the club was opened is only offered, by the club's page. */
export function useSeatCall(club: Club | null): void {
  useEffect(() => {
    if (!club) return;
    const { id, table } = club.you;
    const member = `${club.club} ${id}`;
    const known = knownTables.get(member) ?? new Set([table]);
    const isNew = !known.has(table);
    knownTables.set(member, known.add(table));
    const isThere = route.value.page === 'room' && route.value.code === table;
    if (table && isNew && !isThere && !isPlayingSomeone.value) navigate(roomPath(table));
  }, [club]);
}

export function Follower({ code }: { code: string }): null {
  const store = useClubStore(code, 'follower');
  const isRefused = store.status.value === 'refused';
  const club = store.club.value;
  useSeatCall(club);
  useEffect(() => {
    if (club) clubWithoutChat.value = club.chat ? null : code;
  }, [club?.chat]);
  useEffect(() => {
    if (isRefused) followedClub.value = null;
  }, [isRefused]);
  return null;
}
