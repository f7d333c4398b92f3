// The page's part in a tap on an alert: it shows that game, as the player whom the alert was for.
import { players } from '../player/list';
import { me } from '../player/me';
import { navigate } from '../routing/route';
import { handleOf } from './worker';

type WorkerMessage = { type: 'where' } | { type: 'open'; url: string };

function switchPlayer(hash: string): void {
  const player = players.value.find(({ token }) => hash === `#for=${handleOf(token)}`);
  if (player && !player.dormant && player.token !== me.token) void me.switchTo(player.token);
}

function followAddress(): void {
  if (!location.hash.startsWith('#for=')) return;
  switchPlayer(location.hash);
  history.replaceState(null, '', location.pathname + location.search);
}

function answerWorker({ data, ports }: MessageEvent<WorkerMessage>): void {
  if (data.type === 'where') {
    ports[0]?.postMessage(location.href);
    return;
  }
  const { hash, pathname } = new URL(data.url);
  switchPlayer(hash);
  if (pathname !== location.pathname) navigate(pathname);
}

/** Call it before the first render, so that the room is not entered as somebody else. */
export function followTaps(): void {
  followAddress();
  addEventListener('hashchange', followAddress);
  if (!('serviceWorker' in navigator)) return;
  navigator.serviceWorker.addEventListener('message', answerWorker);
  navigator.serviceWorker.startMessages();
}
