// Picks the screen for the address.
import type { VNode } from 'preact';
import { Home } from '../home/Home';
import { KeyPrompt } from '../hosting/KeyPrompt';
import { explain } from '../i18n/text';
import { Missing } from '../screens/Missing';
import { PlayLink } from '../screens/PlayLink';
import { Room } from '../screens/Room';
import { Loaded } from '../ui/Loaded';
import { notice } from './notice';
import { route } from './route';

const loadDailyPage = () => import('../daily/DailyPage');
const loadSettings = () => import('../settings/Settings');
const loadReplay = () => import('../replay/Replay');

export function App(): VNode {
  const here = route.value;
  return (
    <>
      {here.page === 'home' && <Home />}
      {here.page === 'room' && <Room key={here.code} typedCode={here.code} />}
      {here.page === 'play' && <PlayLink game={here.game} query={here.query} />}
      {here.page === 'daily' && (
        <Loaded load={loadDailyPage}>
          {({ DailyPage }) => <DailyPage key={here.game} game={here.game} day={here.day} />}
        </Loaded>
      )}
      {here.page === 'replay' && (
        <Loaded load={loadReplay}>
          {({ Replay }) => (
            <Replay key={`${here.room}/${here.game}`} room={here.room} game={here.game} />
          )}
        </Loaded>
      )}
      {here.page === 'settings' && (
        <Loaded load={loadSettings}>{({ Settings }) => <Settings />}</Loaded>
      )}
      {here.page === 'missing' && <Missing problem={{ code: 'not_found' }} />}
      <KeyPrompt />
      <div class="toasts" role="alert">
        {notice.value && <p class="toast">{explain(notice.value)}</p>}
      </div>
    </>
  );
}
