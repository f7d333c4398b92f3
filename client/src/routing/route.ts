// Which page the address names, under whatever path the server is mounted.
import { signal } from '@preact/signals';
import { isGuestTab } from './guest-tab';
import { parseCode } from './room-code';

export type Route =
  | { page: 'home' }
  | { page: 'room'; code: string }
  | { page: 'settings' }
  | { page: 'replay'; room?: string; game?: number }
  | { page: 'play'; game: string; query: string }
  | { page: 'daily'; game: string; day: string | null }
  | { page: 'missing' };

function currentRoute(): Route {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  if (path === '' || path === 'index.html') return { page: 'home' };
  const game = /^play\/([^/]+)\/?$/.exec(path)?.[1];
  if (game) return { page: 'play', game, query: location.search };
  const daily = /^daily\/([^/]+)\/?$/.exec(path)?.[1];
  if (daily) {
    return { page: 'daily', game: daily, day: new URLSearchParams(location.search).get('day') };
  }
  if (/^settings\/?$/.test(path)) return { page: 'settings' };
  if (/^replay\/?$/.test(path)) return { page: 'replay' };
  const [, room, number] = /^r\/([^/]+)\/games\/(\d{1,9})\/?$/.exec(path) ?? [];
  if (room) return { page: 'replay', room: parseCode(room) ?? room, game: Number(number) };
  const code = /^r\/([^/]+)\/?$/.exec(path)?.[1];
  return code ? { page: 'room', code } : { page: 'missing' };
}

export const route = signal<Route>(currentRoute());

addEventListener('popstate', () => {
  route.value = currentRoute();
});

/** The URL of a page. In a guest tab it keeps `?guest=1`. */
export function pageUrl(path: string, guest: boolean = isGuestTab): string {
  const url = new URL(path || '.', document.baseURI);
  if (guest) url.searchParams.set('guest', '1');
  return url.href;
}

export function roomPath(code: string): string {
  return `r/${code}`;
}

export function replayPath(code: string, game: number): string {
  return `${roomPath(code)}/games/${game}`;
}

/** Replaces the current history entry, so that Back skips the page that redirected. */
export function redirect(path: string): void {
  history.replaceState(null, '', pageUrl(path));
  route.value = currentRoute();
}

export function navigate(path: string): void {
  history.pushState(null, '', pageUrl(path));
  route.value = currentRoute();
  scrollTo(0, 0);
}
