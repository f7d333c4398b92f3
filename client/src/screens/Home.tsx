// The home page: the shelf of games, and the ways into a room.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roomPath } from '../app/route';
import type { GameBox } from '../games/game';
import { shelf } from '../games/shelf';
import { WithGame } from '../games/WithGame';
import { text } from '../i18n/text';
import { me } from '../player/me';
import { recentRooms } from '../player/recent';
import { groupCode } from '../room/code';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { NameField } from '../ui/NameField';
import { Page } from '../ui/Page';
import { CreateRoom } from './CreateRoom';
import { JoinRoom } from './JoinRoom';

const boxes: GameBox[] = Object.values(shelf);

export function Home(): VNode {
  const name = useSignal(me.name);
  const [opened, open] = useState<GameBox | null>(null);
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
            <ShelvedGame key={box.kind} box={box} onOpen={() => open(box)} />
          ))}
        </section>
        <div class="ways-in stack">
          <JoinRoom name={name} />
          <RecentRooms />
        </div>
      </div>
      {opened && (
        <Dialog title={opened.title} onClose={() => open(null)}>
          <WithGame box={opened}>
            {(game) => <CreateRoom kind={opened.kind} game={game} name={name} />}
          </WithGame>
        </Dialog>
      )}
    </Page>
  );
}

function ShelvedGame({ box, onOpen }: { box: GameBox; onOpen: () => void }): VNode {
  const words = text().home;
  return (
    <article class="game-box">
      <div class="lid">
        <box.Cover />
        <h2>{box.title}</h2>
      </div>
      <div class="stack">
        <p>{box.blurb()}</p>
        <div class="box-foot">
          <ul class="tags">
            <li class="tag">{words.players(box.players)}</li>
            <li class="tag">{words.minutes(box.minutes)}</li>
            <li class="tag">{words.age(box.age)}</li>
          </ul>
          <button type="button" class="button primary" onClick={onOpen}>
            {words.create}
          </button>
        </div>
      </div>
    </article>
  );
}

function RecentRooms(): VNode | null {
  const rooms = recentRooms();
  const words = text().home;
  if (rooms.length === 0) return null;
  return (
    <section class="card recent">
      <h2>{words.recent}</h2>
      <ul>
        {rooms.map(({ code, game, others }) => (
          <li key={code}>
            <Link to={roomPath(code)}>
              <span>
                <b>{boxes.find((box) => box.kind === game)?.title}</b>{' '}
                {others.length > 0 ? words.against(others.join(', ')) : words.nobodyYet}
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
