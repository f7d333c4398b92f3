// The address that a friend can open.
import type { ServerInfo } from '../generated/protocol';

export function isLocalhost(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(url).hostname);
}

/** The operator's public URL, else the page's own, unless only this machine could open that. */
export function shareBase(pageBase: string, server: ServerInfo | null): string {
  const base = server?.public_url ?? (isLocalhost(pageBase) ? server?.lan_url : null) ?? pageBase;
  return base.endsWith('/') ? base : `${base}/`;
}
