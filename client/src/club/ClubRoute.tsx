// A club's address: connects, then shows the way to join or the club's page.
import '../styles/leaders.css';
import './club.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { joinClub } from '../net/club-api';
import { ErrorPage } from '../page/ErrorPage';
import { Page } from '../page/Page';
import { me } from '../player/me';
import { text } from '../text';
import { Form } from '../ui/Form';
import { Loading } from '../ui/Loading';
import { Logo } from '../ui/Logo';
import { NameField } from '../ui/NameField';
import { ClubPage } from './ClubPage';
import { useClubStore } from './store';

export function ClubRoute({ code }: { code: string }): VNode {
  const [joins, setJoins] = useState(0);
  const store = useClubStore(code, 'club', joins);
  const club = store.club.value;
  const problem = store.status.value === 'refused' ? store.problem.value : null;
  // Kept while joining makes a player and the club is read again, so that a refusal stays in view.
  const [invitedTo, setInvitedTo] = useState<string | null>(null);
  const isOutsider = problem?.code === 'not_in_club';
  if (isOutsider && invitedTo !== store.name.value) setInvitedTo(store.name.value);

  if (problem && !isOutsider) return <ErrorPage problem={problem} />;
  if (!club && store.isBlocked.value) return <ErrorPage problem={{ code: 'socket_blocked' }} />;
  if (invitedTo !== null && (isOutsider || !club))
    return <Join code={code} name={invitedTo} onJoined={() => setJoins(joins + 1)} />;
  const notice = (
    <div class="link-notice" role="status">
      {store.status.value === 'reconnecting' && <p>{text().club.reconnecting}</p>}
    </div>
  );
  if (!club?.you) {
    return (
      <Page>
        {notice}
        <Loading />
      </Page>
    );
  }
  return <ClubPage club={{ ...club, you: club.you }} notice={notice} />;
}

function Join({ code, name, onJoined }: { code: string; name: string; onJoined(): void }): VNode {
  const words = text().club;
  const [typed, setTyped] = useState<string | null>(null);
  const field = {
    get value(): string {
      return typed ?? me.typedName;
    },
    set value(value: string) {
      setTyped(value);
    },
  };
  const join = async (): Promise<void> => {
    // Someone who has a name already keeps it outside this club.
    if (!me.name || me.nameIsMadeUp) me.typedName = field.value;
    await me.act((token) => joinClub(token, code, { name: field.value.trim() || undefined }));
    onJoined();
  };
  return (
    <Page title={name}>
      <div class="interlude club-join">
        <Logo />
        <h1 dir="auto">{name}</h1>
        <p>{words.invited}</p>
        <Form class="card" onSubmit={join}>
          <NameField name={field} />
          <button type="submit" class="button primary">
            {words.join}
          </button>
        </Form>
      </div>
    </Page>
  );
}
