// A club on a big screen: the way to join, the boards and the standings, as a spectator sees them.
import './projector.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Club } from '../generated/protocol';
import { clubPath } from '../routing/route';
import { text } from '../text';
import { Link } from '../ui/Link';
import { ScanCode } from '../ui/ScanCode';
import { useShareLink } from '../ui/ShareLink';
import { LiveBoard } from './LiveBoard';
import { memberName, standings, withDistinctNames } from './members';
import { StandingsTable } from './Standings';

const BOARDS_A_PAGE = 12;
const ROWS_A_PAGE = 12;
const PAGE_MS = 15_000;

/** What does not fit is shown in turn, on pages of even size. */
function pageOf<Item>(items: Item[], most: number, turn: number): { items: Item[]; mark: string } {
  const pages = Math.max(1, Math.ceil(items.length / most));
  const size = Math.ceil(items.length / pages);
  const page = turn % pages;
  return {
    items: items.slice(page * size, (page + 1) * size),
    mark: pages > 1 ? ` · ${page + 1}/${pages}` : '',
  };
}

export function Projector(props: { club: Club; notice: VNode }): VNode {
  const club = withDistinctNames(props.club);
  const link = useShareLink(clubPath(club.club));
  const [turn, setTurn] = useState(0);
  const words = text().club;
  useEffect(() => {
    const timer = setInterval(() => setTurn((old) => old + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    document.title = `${club.name} · ${words.projector}`;
  }, [club.name]);
  // Finished games keep their place while there is room for all.
  const live = club.tables.filter(({ outcome }) => !outcome);
  const crowded = club.tables.length > BOARDS_A_PAGE && live.length > 0;
  const boards = pageOf(crowded ? live : club.tables, BOARDS_A_PAGE, turn);
  const rows = pageOf(standings(club, 'evening'), ROWS_A_PAGE, turn);
  const count = boards.items.length;
  const lines = count > 8 ? 3 : count > 3 ? 2 : 1;
  const invite = (
    <ScanCode title={link.replace(/^\w+:\/\/|\/c\/\w+$/g, '')} code={club.club} link={link} />
  );
  return (
    <main class="projector">
      {props.notice}
      <div class="projector-side">
        <h1>
          <Link to={clubPath(club.club)}>
            <bdi>{club.name}</bdi>
          </Link>
        </h1>
        {count > 0 && !club.locked && <div class="card projector-code">{invite}</div>}
        <section class="card" aria-label={words.standings}>
          <h2>
            {club.round > 0 ? words.round(club.round) : words.standings}
            {rows.mark}
          </h2>
          <StandingsTable rows={rows.items} />
          {club.bye !== null && <p class="hint">{words.bye(memberName(club, club.bye))}</p>}
        </section>
      </div>
      {count === 0 ? (
        <div class="card projector-welcome">{club.locked ? <p>{words.isLocked}</p> : invite}</div>
      ) : (
        <ul
          class="projector-boards"
          aria-label={words.tables + boards.mark}
          style={{ '--rows': lines, '--columns': Math.ceil(count / lines) }}
        >
          {boards.items.map((table) => (
            <LiveBoard key={table.room} club={club} table={table} />
          ))}
        </ul>
      )}
    </main>
  );
}
