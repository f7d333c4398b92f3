// Standings as a file for a spreadsheet.
import { locale } from '../i18n/current-language';
import { text } from '../text';
import type { Standing } from './members';

/** A spreadsheet takes `=1+1` for a formula and `1-2` for a date, even in quotes. */
function textCell(value: string): string {
  const guard = /^\p{L}/u.test(value) ? '' : "'";
  return `"${guard}${value.replaceAll('"', '""')}"`;
}

export function standingsCsv(rows: Standing[]): string {
  const { player, rank } = text().daily;
  const { points, wins, draws, losses, byes, tieBreak } = text().club.columns;
  const number = new Intl.NumberFormat(locale(), { useGrouping: false }).format;
  // Where decimals take a comma, spreadsheets expect a semicolon between cells.
  const separator = number(0.5).includes(',') ? ';' : ',';
  const more = rows[0]?.tieBreak === undefined ? [] : [tieBreak];
  const lines = [
    [player, rank, points, wins, draws, losses, byes, ...more].map(textCell),
    ...rows.map(({ rank, member, tally, tieBreak }) => [
      textCell(member.name),
      ...[rank, tally.points, tally.wins, tally.draws, tally.losses, tally.byes].map(number),
      ...(tieBreak === undefined ? [] : [number(tieBreak)]),
    ]),
  ];
  // Without the byte order mark, Excel garbles accents.
  return `\ufeff${lines.map((cells) => `${cells.join(separator)}\r\n`).join('')}`;
}

/** With the date as it is where the reader lives, in a form that sorts. */
export function csvName(club: string, at: number, period?: string): string {
  const local = new Date(at - new Date(at).getTimezoneOffset() * 60_000);
  return `${[club, period, local.toISOString().slice(0, 10)].filter(Boolean).join(' - ')}.csv`;
}
