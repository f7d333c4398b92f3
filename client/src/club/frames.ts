// A club as its socket's frames describe it.
import type { ClubFrame, ClubYou } from '../generated/protocol';

/** As a member sees it. */
export type Club = ClubFrame & { you: ClubYou };

function merged<Row, Key>(rows: Row[], changed: Row[], gone: Key[], key: (row: Row) => Key): Row[] {
  const byKey = new Map([...rows, ...changed].map((row) => [key(row), row]));
  for (const each of gone) byKey.delete(each);
  return [...byKey.values()];
}

/** A frame with `gone` holds only the rows that have changed. */
export function withFrame(club: ClubFrame | null, { gone, ...frame }: ClubFrame): ClubFrame {
  if (!club || !gone) return frame;
  return {
    ...frame,
    members: merged(club.members, frame.members, gone.members, ({ id }) => id),
    tie_breaks: merged(club.tie_breaks, frame.tie_breaks, gone.members, ({ id }) => id),
    tables: merged(club.tables, frame.tables, gone.tables, ({ room }) => room),
  };
}
