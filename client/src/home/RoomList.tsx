// A list of rooms on the home page, each with its players and its status.
import './room-list.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClock } from '../clock/format';
import { registry } from '../games/registry';
import type { RoomCard } from '../generated/protocol';
import { formatList, timeAgo } from '../i18n/format';
import { roomPath } from '../routing/route';
import { explain, playerName, text } from '../text';
import { Link } from '../ui/Link';
import { type Failure, isMyTurn } from './lists';

const SHOWN_AT_FIRST = 4;

function roomStatus(card: RoomCard): string {
  const { home, room, waiting } = text();
  const { phase, seats, outcome } = card;
  const own = seats.find(({ you }) => you)?.seat;
  const duel = own && seats.length > 1;
  if (phase === 'waiting') return waiting.freeSeat;
  if (isMyTurn(card)) return room.yourTurn;
  if (!outcome) return home.roomStatus[duel ? 'theirTurn' : 'underWay'];
  if (!duel || outcome.reason === 'abandoned') return home.roomStatus.over;
  if (!outcome.winner) return home.roomStatus.drawn;
  return home.roomStatus[outcome.winner === own ? 'won' : 'lost'];
}

function describePlayers({ seats }: RoomCard): string {
  const words = text().home;
  const others = seats.filter(({ name, you }) => name !== null && !you).map(playerName);
  if (others.length > 0) return words.against(formatList(others));
  return seats.length === 1 ? words.solo : words.nobodyYet;
}

function Row({ card }: { card: RoomCard }): VNode {
  const { title, Cover } = registry[card.game].summary;
  const timed = card.phase === 'waiting' && card.clock.type !== 'none';
  return (
    <Link to={roomPath(card.room)} class="row">
      <span class="thumbnail" aria-hidden="true">
        <Cover />
      </span>
      <span class="row-text">
        <b>{title}</b> {describePlayers(card)}{' '}
        <small>{timed ? describeClock(card.clock) : timeAgo(card.idle_ms)}</small>
      </span>
      <span class={isMyTurn(card) ? 'tag calling' : 'tag'}>{roomStatus(card)}</span>
    </Link>
  );
}

interface Props {
  title: string;
  rooms: RoomCard[];
  failure?: Failure;
}

export function RoomList({ title, rooms, failure }: Props): VNode | null {
  const [expanded, setExpanded] = useState(false);
  if (rooms.length === 0 && !failure) return null;
  const shown = expanded ? rooms : rooms.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="card room-list" aria-label={title}>
      <h2>{title}</h2>
      {failure && (
        <div class="stack list-failure">
          <p class="problem" role="alert">
            {text().home[rooms.length > 0 ? 'listStale' : 'listFailed']} {explain(failure.problem)}
          </p>
          <button type="button" class="button" onClick={failure.retry}>
            {text().missing.retry}
          </button>
        </div>
      )}
      <ul class="rows">
        {shown.map((card) => (
          <li key={card.room}>
            <Row card={card} />
          </li>
        ))}
      </ul>
      {shown.length < rooms.length && (
        <button type="button" class="quiet underlined" onClick={() => setExpanded(true)}>
          {text().home.showAll(rooms.length)}
        </button>
      )}
    </section>
  );
}
