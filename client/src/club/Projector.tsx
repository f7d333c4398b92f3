// A club on a big screen: the way to join, the boards and the standings, as a spectator sees them.
import '../styles/leaders.css';
import './club.css';
import './projector.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ClubFrame } from '../generated/protocol';
import { AboutLink } from '../page/About';
import { ErrorPage } from '../page/ErrorPage';
import { clubPath } from '../routing/route';
import { text } from '../text';
import { Loading } from '../ui/Loading';
import { ScanCode } from '../ui/ScanCode';
import { useShareLink } from '../ui/ShareLink';
import { LiveBoard } from './LiveBoard';
import { currentTables, hasPlayed, isPlaying, memberName, standings } from './members';
import { StandingsTable } from './Standings';
import { useClubStore } from './store';

// Few enough that every name is large and whole on a projector of 1024 by 768.
const BOARDS_A_PAGE = 6;
const ROWS_A_PAGE = 10;
const PAGE_MS = 10_000;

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

export function Projector({ projectorKey }: { projectorKey: string }): VNode {
  const store = useClubStore(projectorKey, 'projector');
  const club = store.club.value;
  const problem = store.status.value === 'refused' ? store.problem.value : null;
  if (problem) return <ErrorPage problem={problem} />;
  if (!club && store.isBlocked.value) return <ErrorPage problem={{ code: 'socket_blocked' }} />;
  return (
    <main class={club ? 'projector' : undefined}>
      <div class="link-notice" role="status">
        {store.status.value === 'reconnecting' && <p>{text().club.reconnecting}</p>}
      </div>
      {club ? <Screen club={club} projectorKey={projectorKey} /> : <Loading />}
    </main>
  );
}

function Screen({ club, projectorKey }: { club: ClubFrame; projectorKey: string }): VNode {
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
  const tables = currentTables(club);
  const live = tables.filter(({ outcome }) => !outcome);
  const crowded = tables.length > BOARDS_A_PAGE && live.length > 0;
  const boards = pageOf(crowded ? live : tables, BOARDS_A_PAGE, turn);
  const whoCame = standings(club, 'evening').filter(
    ({ member, tally }) => member.present || hasPlayed(tally) || isPlaying(club, member.id),
  );
  const rows = pageOf(whoCame, ROWS_A_PAGE, turn);
  const count = boards.items.length;
  const lines = count > 2 ? 2 : 1;
  const isRound = club.round > 0 && !club.evening_is_over;
  const period = club.evening_is_over && club.evening > 0 ? words.lastEvening : words.standings;
  const invite = (
    <ScanCode title={link.replace(/^\w+:\/\/|\/c\/\w+$/g, '')} code={club.club} link={link} />
  );
  return (
    <>
      <div class="projector-side">
        <h1 dir="auto">{club.name}</h1>
        {count > 0 && !club.locked && <div class="card projector-code">{invite}</div>}
        <section class="card" aria-label={words.standings}>
          <h2>
            {isRound ? words.round({ number: club.round }) : period}
            {rows.mark}
          </h2>
          <StandingsTable rows={rows.items} />
          {isRound && club.bye !== null && <p>{words.bye({ name: memberName(club, club.bye) })}</p>}
        </section>
        <AboutLink />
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
            <LiveBoard key={table.room} club={club} table={table} projectorKey={projectorKey} />
          ))}
        </ul>
      )}
    </>
  );
}
