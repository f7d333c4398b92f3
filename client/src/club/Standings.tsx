// The standings, which also show who is here.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Club, ClubMember } from '../generated/protocol';
import { formatNumber } from '../i18n/format';
import { text } from '../text';
import { Choice } from '../ui/Choice';
import { standingsCsv } from './csv';
import { type Period, type Standing, standings } from './members';

const COUNTS = ['wins', 'draws', 'losses'] as const;

interface TableProps {
  rows: Standing[];
  you?: number;
  /** Makes each name a button. */
  onChoose?(member: ClubMember): void;
}

export function StandingsTable({ rows, you, onChoose }: TableProps): VNode {
  const { columns, initials, organiser } = text().club;
  const who = (member: ClubMember): VNode => (
    <>
      <span
        class="club-dot"
        role="img"
        data-present={member.present}
        aria-label={text().room[member.present ? 'present' : 'away']}
      />
      <span>
        <bdi>{member.name}</bdi>
        {onChoose && member.organiser && <small> {organiser}</small>}
      </span>
    </>
  );
  return (
    <table class="leaders standings">
      <thead>
        <tr>
          <th scope="col">{text().daily.rank}</th>
          <th scope="col">{text().daily.player}</th>
          {COUNTS.map((count) => (
            <th key={count} scope="col">
              <abbr title={columns[count]}>{initials[count]}</abbr>
            </th>
          ))}
          <th scope="col">
            <abbr title={columns.points}>{initials.points}</abbr>
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ rank, member, tally }) => (
          <tr key={member.id} aria-current={member.id === you}>
            <td>{tally.points > 0 ? <b data-rank={rank}>{rank}</b> : <b data-rank="">–</b>}</td>
            <td>
              {onChoose ? (
                <button type="button" class="club-member" onClick={() => onChoose(member)}>
                  {who(member)}
                </button>
              ) : (
                <span class="club-member">{who(member)}</span>
              )}
            </td>
            {COUNTS.map((count) => (
              <td key={count}>{tally[count]}</td>
            ))}
            <td>{formatNumber(tally.points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Standings({
  club,
  onChoose,
}: { club: Club } & Pick<TableProps, 'onChoose'>): VNode {
  const [period, setPeriod] = useState<Period>('evening');
  const words = text().club;
  const rows = standings(club, period);
  const label = (each: Period): string =>
    each === 'evening' && club.evening_is_over && club.round > 0 ? words.lastEvening : words[each];
  return (
    <section class="card stack" aria-label={words.standings}>
      <h2>{words.standings}</h2>
      <Choice
        legend={words.period}
        hideLegend
        choices={['evening', 'allTime'] as const}
        value={period}
        label={label}
        onChange={setPeriod}
      />
      <StandingsTable rows={rows} you={club.you.id} onChoose={onChoose} />
      <p class="hint">{words.scoring}</p>
      <a
        class="quiet underlined"
        download={`${club.name} - ${label(period)}.csv`}
        href={`data:text/csv;charset=utf-8,${encodeURIComponent(standingsCsv(rows))}`}
      >
        {words.download}
      </a>
    </section>
  );
}
