// The current page and the moves between pages, under whatever path the server is mounted.
import { signal } from '@preact/signals';
import { isGuestTab } from './guest-tab';
import { parseRoute, type Route } from './parse-route';

function currentRoute(): Route {
  const path = location.pathname.slice(new URL(document.baseURI).pathname.length);
  return parseRoute(path, location.search);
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

export function clubPath(code: string): string {
  return `c/${code}`;
}

export function projectorPath(key: string): string {
  return `p/${key}`;
}

export function robotPath(game: string, day: string): string {
  return `daily/${game}/robot?day=${day}`;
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
