// A club's members: their names, and their order in the standings.
import type {
  ClubFrame,
  ClubMember,
  ClubTable,
  Seat,
  Tally,
  TieBreak,
} from '../generated/protocol';
import { playerName, text } from '../text';

/** The club now, or one of its evenings. */
export interface Roster {
  members: ClubMember[];
  tie_breaks: TieBreak[];
}

export interface Standing {
  rank: number;
  member: ClubMember;
  tally: Tally;
  /** The opponents' points. Only an evening has them. */
  tieBreak?: number;
}

export function memberName({ members }: Roster, id: number | null | undefined): string {
  return members.find((member) => member.id === id)?.name ?? text().room.formerPlayer;
}

export function sitterName(roster: Roster, { seats, bot }: ClubTable, seat: Seat): string {
  return bot && !seats[seat] ? playerName({ name: null, bot }) : memberName(roster, seats[seat]);
}

export function isPlaying({ tables }: ClubFrame, id: number): boolean {
  return tables.some(({ seats, outcome }) => !outcome && Object.values(seats).includes(id));
}

/** Once the evening is over, its last round is no longer news. */
export function currentTables({ tables, evening_is_over }: ClubFrame): ClubTable[] {
  return evening_is_over ? tables.filter(({ outcome }) => !outcome) : tables;
}

export function hasPlayed({ points, losses }: Tally): boolean {
  return points + losses > 0;
}

/** Those who are level share a rank. Someone who only organises is left out. */
export function standings(
  { members, tie_breaks }: Roster,
  period: 'evening' | 'allTime',
): Standing[] {
  const tieBreaks = new Map(tie_breaks.map(({ id, points }) => [id, points]));
  const rows = members
    .map((member) =>
      period === 'evening'
        ? { member, tally: member.evening, tieBreak: tieBreaks.get(member.id) ?? 0 }
        : { member, tally: member },
    )
    .filter(({ member, tally }) => member.plays || hasPlayed(tally));
  type Row = (typeof rows)[number];
  const behind = (a: Row, b: Row): number =>
    b.tally.points - a.tally.points || (b.tieBreak ?? 0) - (a.tieBreak ?? 0);
  const hasCome = ({ member, tally }: Row): number => Number(member.present || hasPlayed(tally));
  rows.sort((a, b) => behind(a, b) || b.tally.wins - a.tally.wins || hasCome(b) - hasCome(a));
  return rows.map((row) => ({ ...row, rank: 1 + rows.findIndex((it) => behind(it, row) === 0) }));
}
