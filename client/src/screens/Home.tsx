// The home page: the shelf of games, and the ways into a room.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { roomPath } from '../app/route';
import { boxes, isGameKind, shelf } from '../games/shelf';
import { text } from '../i18n/text';
import { me } from '../player/me';
import { recentRooms } from '../player/recent';
import { groupCode } from '../room/code';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { NameField } from '../ui/NameField';
import { Page } from '../ui/Page';
import { JoinRoom } from './JoinRoom';
import { ShelvedGame } from './ShelvedGame';

export function Home(): VNode {
  const name = useSignal(me.name);
  const words = text().home;
  return (
    <Page>
      <div class="home">
        <div class="welcome">
          <h1>{words.headline}</h1>
          <p>{words.tagline}</p>
        </div>
        <div class="card place-card">
          <NameField name={name} />
        </div>
        <section class="shelf" aria-label={words.shelf}>
          {boxes.map((box) => (
            <ShelvedGame key={box.title} box={box} name={name} />
          ))}
        </section>
        <div class="ways-in stack">
          <JoinRoom name={name} />
          <RecentRooms />
        </div>
      </div>
    </Page>
  );
}

function RecentRooms(): VNode | null {
  const rooms = recentRooms();
  const words = text().home;
  const company = (others: string[]): string =>
    others.length > 0 ? words.against(others.join(', ')) : words.nobodyYet;
  if (rooms.length === 0) return null;
  return (
    <section class="card recent">
      <h2>{words.recent}</h2>
      <ul>
        {rooms.map(({ code, game, others, solo }) => (
          <li key={code}>
            <Link to={roomPath(code)}>
              <span>
                <b>{isGameKind(game) && shelf[game].box.title}</b>{' '}
                {solo ? words.solo : company(others)}
                <small>{groupCode(code)}</small>
              </span>
              <Icon name="next" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
