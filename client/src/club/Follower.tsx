// Takes a member to their seat when the club gives them one, or to the club for a bye, from whatever page they are on.
import { useEffect } from 'preact/hooks';
import type { ClubFrame } from '../generated/protocol';
import { clubWithoutChat, followedClub, isPlayingSomeone } from '../room/club';
import { clubPath, navigate, roomPath, route } from '../routing/route';
import { useClubStore } from './store';

/** For each member that this tab has been, the pages that it has known them to be called to. */
const knownCalls = new Map<string, Set<string>>();

/** A table that was already in play when the club was opened is only offered, by the club's page. */
export function useSeatCall(club: ClubFrame | null): void {
  useEffect(() => {
    if (!club?.you) return;
    const { id, table } = club.you;
    const call = table ?? (club.bye === id ? `bye ${club.evening} ${club.round}` : '');
    const member = `${club.club} ${id}`;
    const known = knownCalls.get(member) ?? new Set([call]);
    const isNew = !known.has(call);
    knownCalls.set(member, known.add(call));
    const here = route.value;
    const isThere = table ? here.page === 'room' && here.code === table : here.page === 'club';
    if (call && isNew && !isThere && !isPlayingSomeone.value)
      navigate(table ? roomPath(table) : clubPath(club.club));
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
