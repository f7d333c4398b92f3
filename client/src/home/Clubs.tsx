// The player's clubs, and the way to start one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClubFound } from '../generated/protocol';
import { createClub } from '../net/club-api';
import { withServerKey } from '../new-room/server-key';
import { me } from '../player/me';
import { clubPath, navigate } from '../routing/route';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { TextField } from '../ui/TextField';

export function Clubs({ list }: { list: ClubFound[] }): VNode {
  const [starting, setStarting] = useState(false);
  const [name, setName] = useState('');
  const words = text().club;
  const start = async (): Promise<void> => {
    const { club } = await me.act((token) =>
      withServerKey((key) => createClub(token, { name, key })),
    );
    navigate(clubPath(club));
  };
  return (
    <section class="card stack" aria-label={words.clubs}>
      <h2>{words.clubs}</h2>
      {list.length > 0 ? (
        <ul class="rows">
          {list.map(({ club, name }) => (
            <li key={club}>
              <Link to={clubPath(club)} class="row">
                <Icon name="people" />
                <b class="row-text" dir="auto">
                  {name}
                </b>
                <Icon name="next" />
              </Link>
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">{words.pitch}</p>
      )}
      <button type="button" class="button" onClick={() => setStarting(true)}>
        {words.start}
      </button>
      {starting && (
        <Dialog title={words.start} onClose={() => setStarting(false)}>
          <Form onSubmit={start}>
            <TextField label={words.name} value={name} onChange={setName} />
            <p class="hint">{words.startHint}</p>
            <button type="submit" class="button primary">
              {words.create}
            </button>
          </Form>
        </Dialog>
      )}
    </section>
  );
}
