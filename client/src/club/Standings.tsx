// The standings, which also show who is here.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClubMember } from '../generated/protocol';
import { formatNumber } from '../i18n/format';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { csvName, standingsCsv } from './csv';
import type { Club } from './frames';
import { type Standing, standings } from './members';

const COUNTS = ['wins', 'draws', 'losses', 'byes'] as const;

interface TableProps {
  rows: Standing[];
  you?: number;
  /** Makes each name a button. */
  onChoose?(member: ClubMember): void;
}

/** With a dot that says whether they are here. */
export function MemberName({
  member,
  onChoose,
}: { member: ClubMember } & Pick<TableProps, 'onChoose'>): VNode {
  const name = (
    <>
      <span
        class="club-dot"
        role="img"
        data-present={member.present}
        aria-label={text().room[member.present ? 'present' : 'away']}
      />
      <span>
        <bdi>{member.name}</bdi>
        {onChoose && member.organiser && <small> {text().club.organiser}</small>}
      </span>
    </>
  );
  if (!onChoose) return <span class="club-member">{name}</span>;
  return (
    <button type="button" class="club-member" onClick={() => onChoose(member)}>
      {name}
    </button>
  );
}

export function StandingsTable({ rows, you, onChoose }: TableProps): VNode {
  const { columns, initials } = text().club;
  const heading = (column: keyof typeof columns): VNode => (
    <th key={column} scope="col" data-column={column}>
      <abbr title={columns[column]}>{initials[column]}</abbr>
    </th>
  );
  const record = (tally: Standing['tally']): string =>
    COUNTS.filter((count) => tally[count] > 0)
      .map((count) => `${tally[count]}\u00a0${initials[count]}`)
      .join(' · ');
  return (
    <table class="leaders standings">
      <thead>
        <tr>
          <th scope="col">{text().daily.rank}</th>
          <th scope="col">{text().daily.player}</th>
          {COUNTS.map(heading)}
          {heading('points')}
          {rows[0]?.tieBreak !== undefined && heading('tieBreak')}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, member, tally, tieBreak }) => (
          <tr key={member.id} aria-current={member.id === you}>
            <td>{tally.points > 0 ? <b data-rank={rank}>{rank}</b> : <b data-rank="">–</b>}</td>
            <td data-record={record(tally)}>
              <MemberName member={member} onChoose={onChoose} />
            </td>
            {COUNTS.map((count) => (
              <td key={count} data-column={count}>
                {tally[count]}
              </td>
            ))}
            <td data-column="points">{formatNumber(tally.points)}</td>
            {tieBreak !== undefined && <td data-column="tieBreak">{formatNumber(tieBreak)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** How the standings are worked out, and the way to take them to a spreadsheet. */
export function StandingsFooter({ rows, file }: { rows: Standing[]; file: string }): VNode {
  const words = text().club;
  return (
    <>
      <p class="hint">
        {words.scoring} {rows[0]?.tieBreak !== undefined && words.tieBreak}
      </p>
      <a
        class="quiet underlined"
        download={file}
        href={`data:text/csv;charset=utf-8,${encodeURIComponent(standingsCsv(rows))}`}
      >
        {words.download}
      </a>
    </>
  );
}

export function Standings({
  club,
  onChoose,
}: { club: Club } & Pick<TableProps, 'onChoose'>): VNode {
  const [period, setPeriod] = useState<'evening' | 'allTime'>('evening');
  const words = text().club;
  const rows = standings(club, period);
  const others = club.members.filter(({ id }) => !rows.some(({ member }) => member.id === id));
  const wasEarlier = club.evening_is_over && club.evening > 0;
  const file =
    period === 'evening'
      ? csvName(club.name, club.evening_began_at ?? Date.now())
      : csvName(club.name, Date.now(), words.allTime);
  return (
    <section class="card stack" aria-label={words.standings}>
      <h2>{words.standings}</h2>
      <Choice
        legend={words.period}
        hideLegend
        choices={['evening', 'allTime'] as const}
        value={period}
        label={(each) => (each === 'evening' && wasEarlier ? words.lastEvening : words[each])}
        onChange={setPeriod}
      />
      {rows.length > 0 && <StandingsTable rows={rows} you={club.you.id} onChoose={onChoose} />}
      {others.length > 0 && (
        <ul class="club-others" aria-label={words.notPlaying}>
          {others.map((member) => (
            <li key={member.id}>
              <MemberName member={member} onChoose={onChoose} />
            </li>
          ))}
        </ul>
      )}
      {rows.length > 0 && <StandingsFooter rows={rows} file={file} />}
    </section>
  );
}
