// The address that a friend can open.
import type { ServerInfo } from '../generated/protocol';

function isLocalhost(url: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1?\]|0\.0\.0\.0)$/.test(new URL(url).hostname);
}

/** Private and shared ranges, and names that only a local network resolves. */
const LOCAL_NETWORK =
  /^((10|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+)+|\[f[c-e].*|[^.[]+|.+\.(local|lan|home|internal|home\.arpa))$/;

export type Reach = 'computer' | 'network' | 'anywhere';

export function reachOf(url: string): Reach {
  if (isLocalhost(url)) return 'computer';
  return LOCAL_NETWORK.test(new URL(url).hostname) ? 'network' : 'anywhere';
}

/** The server's public URL, else the page's own, unless only this machine could open that. */
export function shareBase(pageBase: string, server: ServerInfo | null): string {
  const base = server?.public_url ?? (isLocalhost(pageBase) ? server?.lan_url : null) ?? pageBase;
  return base.endsWith('/') ? base : `${base}/`;
}
