// The address that a friend can open.
import type { ServerInfo } from '../generated/protocol';

export function isLocalhost(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(url).hostname);
}

/** A page opened as `https://user:password@host/` keeps both in its base, and `fetch` refuses them. */
export function withoutPassword(base: string): string {
  const { origin, pathname } = new URL(base);
  return origin + pathname;
}

/** The operator's public URL, else the page's own, unless only this machine could open that. */
export function shareBase(pageBase: string, server: ServerInfo | null): string {
  const lan = isLocalhost(pageBase) ? server?.lan_url : null;
  const base = server?.public_url ?? lan ?? withoutPassword(pageBase);
  return base.endsWith('/') ? base : `${base}/`;
}
