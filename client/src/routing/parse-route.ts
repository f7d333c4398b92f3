// Which page an address names.
import { queryFields, unescaped, withoutNoise } from './link-noise';
import { parseCode } from './room-code';

export type Route =
  | { page: 'home' }
  | { page: 'room'; code: string }
  | { page: 'club' | 'projector'; code: string }
  | { page: 'settings' }
  | { page: 'replay'; room?: string; game?: number; review?: string }
  | { page: 'play' | 'workshop'; game: string; query: string }
  | { page: 'daily'; game: string; day: string | null; wasWritten?: true }
  | { page: 'robot'; game: string; day: string | null }
  | { page: 'missing' };

/** `rawPath` is relative to where the server is mounted. */
export function parseRoute(rawPath: string, query: string): Route {
  const path = withoutNoise(unescaped(rawPath));
  if (path === '' || path === 'index.html') return { page: 'home' };
  const game = /^play\/([^/]+)$/.exec(path)?.[1];
  if (game) return { page: 'play', game, query };
  const workshop = /^workshop\/([^/]+)$/.exec(path)?.[1];
  if (workshop) return { page: 'workshop', game: workshop, query };
  const [, daily, robot] = /^daily\/([^/]+)(\/robot)?$/.exec(path) ?? [];
  if (daily) {
    const day = queryFields(query).get('day') ?? null;
    if (robot) return { page: 'robot', game: daily, day };
    return {
      page: 'daily',
      game: daily,
      day,
      ...(query.startsWith('?written') && { wasWritten: true }),
    };
  }
  if (path === 'settings') return { page: 'settings' };
  if (path === 'replay') return { page: 'replay' };
  const [, room, number, reviewed] = /^r\/([^/]+)\/games\/(\d{1,9})(\/review)?$/.exec(path) ?? [];
  const review = reviewed && (queryFields(query).get('seat') ?? '');
  if (room) return { page: 'replay', room: parseCode(room) ?? room, game: Number(number), review };
  const [, kind, club] = /^([cp])\/([^/]+)$/.exec(path) ?? [];
  if (club) return { page: kind === 'p' ? 'projector' : 'club', code: parseCode(club) ?? club };
  const code = /^r\/([^/]+)$/.exec(path)?.[1];
  return code ? { page: 'room', code } : { page: 'missing' };
}
