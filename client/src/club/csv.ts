// Standings as a file for a spreadsheet.
import { language } from '../i18n/current-language';
import { text } from '../text';
import type { Standing } from './members';

/** A spreadsheet takes `=1+1` for a formula and `1-2` for a date, even in quotes. */
function textCell(value: string): string {
  const guard = /^\p{L}/u.test(value) ? '' : "'";
  return `"${guard}${value.replaceAll('"', '""')}"`;
}

export function standingsCsv(rows: Standing[]): string {
  const { player, rank } = text().daily;
  const { points, wins, draws, losses, byes } = text().club.columns;
  const number = new Intl.NumberFormat(language.value, { useGrouping: false }).format;
  // Where decimals take a comma, spreadsheets expect a semicolon between cells.
  const separator = number(0.5).includes(',') ? ';' : ',';
  const lines = [
    [player, rank, points, wins, draws, losses, byes].map(textCell),
    ...rows.map(({ rank, member, tally }) => [
      textCell(member.name),
      ...[rank, tally.points, tally.wins, tally.draws, tally.losses, tally.byes].map(number),
    ]),
  ];
  // Without the byte order mark, Excel garbles accents.
  return `\ufeff${lines.map((cells) => `${cells.join(separator)}\r\n`).join('')}`;
}
