// A club's members: their names, and their order in the standings.
import type { Club, ClubMember, ClubTable, Seat, Tally } from '../generated/protocol';
import { foldName } from '../room/names';
import { playerName, text } from '../text';

export type Period = 'evening' | 'allTime';

export interface Standing {
  rank: number;
  member: ClubMember;
  tally: Tally;
}

/** Of namesakes, each but the first to join gets a number. */
export function withDistinctNames(club: Club): Club {
  const counts = new Map<string, number>();
  const members = club.members.map((member) => {
    const count = (counts.get(foldName(member.name)) ?? 0) + 1;
    counts.set(foldName(member.name), count);
    return count > 1 ? { ...member, name: `${member.name} (${count})` } : member;
  });
  return { ...club, members };
}

export function memberName({ members }: Club, id: number | null | undefined): string {
  return members.find((member) => member.id === id)?.name ?? text().room.formerPlayer;
}

export function sitterName(club: Club, { seats, bot }: ClubTable, seat: Seat): string {
  return bot && !seats[seat] ? playerName({ name: null, bot }) : memberName(club, seats[seat]);
}

export function isPlaying({ tables }: Club, id: number): boolean {
  return tables.some(({ seats, outcome }) => !outcome && Object.values(seats).includes(id));
}

/** Equal points share a rank. The evening's leave out those who have not come. */
export function standings(club: Club, period: Period): Standing[] {
  const rows = club.members
    .map((member) => ({ member, tally: period === 'evening' ? member.evening : member }))
    .filter(
      ({ member, tally }) =>
        period === 'allTime' ||
        member.present ||
        member.id === club.you.id ||
        tally.points + tally.losses > 0 ||
        isPlaying(club, member.id),
    )
    .sort((a, b) => b.tally.points - a.tally.points || b.tally.wins - a.tally.wins);
  return rows.map((row) => ({
    ...row,
    rank: 1 + rows.findIndex(({ tally }) => tally.points === row.tally.points),
  }));
}
