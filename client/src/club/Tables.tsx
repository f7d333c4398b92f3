// Who is playing whom, and how the round's games ended.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { entryOf } from '../games/registry';
import type { Club, ClubTable } from '../generated/protocol';
import { endTable } from '../net/club-api';
import { me } from '../player/me';
import { roomPath } from '../routing/route';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { memberName, sitterName } from './members';

export function describeResult(club: Club, table: ClubTable): string {
  const { outcome } = table;
  const words = text().club;
  if (!outcome) return text().home.roomStatus.underWay;
  if (outcome.reason === 'abandoned') return words.notCounted;
  if (!outcome.winner) return text().home.roomStatus.drawn;
  return words.won(sitterName(club, table, outcome.winner));
}

function describePair(club: Club, table: ClubTable): string {
  return entryOf(table.game)
    .seats.map((seat) => `\u2068${sitterName(club, table, seat)}\u2069`)
    .join(' – ');
}

export function Tables({ club }: { club: Club }): VNode | null {
  const [ending, setEnding] = useState<string | null>(null);
  const words = text().club;
  if (club.tables.length === 0) return null;
  const title = club.round > 0 ? words.round(club.round) : words.tables;
  const toEnd = club.tables.find(({ room, outcome }) => room === ending && !outcome);
  const row = (table: ClubTable): VNode => {
    const { title, Cover } = entryOf(table.game).summary;
    return (
      <li key={table.room} class="club-table">
        <Link to={roomPath(table.room)} class="row">
          <span class="thumbnail" aria-hidden="true">
            <Cover />
          </span>
          <span class="row-text">
            <b>{describePair(club, table)}</b>{' '}
            <small>
              {title} · {describeResult(club, table)}
            </small>
          </span>
        </Link>
        {club.you.organiser && !table.outcome && (
          <button
            type="button"
            class="quiet"
            aria-label={`${words.endTable}: ${describePair(club, table)}`}
            title={words.endTable}
            onClick={() => setEnding(table.room)}
          >
            <Icon name="cross" />
          </button>
        )}
      </li>
    );
  };
  return (
    <section class="card" aria-label={words.tables}>
      <h2>{title}</h2>
      <ul class="rows">{club.tables.map(row)}</ul>
      {club.bye !== null && <p class="hint">{words.bye(memberName(club, club.bye))}</p>}
      {toEnd && (
        <Confirm
          question={words.endTableQuestion}
          yes={words.endTable}
          onYes={() => me.authorised((token) => endTable(token, club.club, toEnd.room))}
          onClose={() => setEnding(null)}
        >
          {describePair(club, toEnd)}. {words.endTableWarning}
        </Confirm>
      )}
    </section>
  );
}
