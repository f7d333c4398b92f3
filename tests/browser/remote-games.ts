// Games between remote players, brought to the point where a test begins.
import type { NewRoom } from '../../client/src/generated/protocol';
import { Remote } from './remote';
import { passTurn, setUp } from './remote-maze';
import type { Server } from './server';

export const TIMED = { clock: { type: 'increment', seconds: 300, increment: 5 } } as const;
export const SLOW = { clock: { type: 'days', days: 3 }, options: { setup: 'instant' } } as const;
export const DUEL = { game: 'boucles_duel', options: {} } as const;

export interface Match {
  /** The host, who moves first: in Quantum Cat, the cat. */
  zoe: Remote;
  max: Remote;
  room: string;
}

/** A host who has the first seat, and waits for a friend. */
export async function invitation(
  server: Server,
  settings: Partial<NewRoom> = {},
  name = 'Zoé',
): Promise<Remote> {
  const host = await Remote.named(server, name);
  await host.create({ game: 'quantum_cat', options: { maze: 7 }, ...settings });
  return host.sit(host.room?.seats[0]?.seat);
}

export async function guest(server: Server, room: string, name = 'Max'): Promise<Remote> {
  return (await Remote.named(server, name)).enter(room);
}

export async function opponent(server: Server, room: string): Promise<Remote> {
  return (await guest(server, room)).sit();
}

/** Both have sat down, and nobody has moved. */
export async function match(server: Server, settings?: Partial<NewRoom>): Promise<Match> {
  const zoe = await invitation(server, settings);
  return { zoe, max: await opponent(server, zoe.url), room: zoe.url };
}

export async function atCatsTurn(server: Server, settings?: Partial<NewRoom>): Promise<Match> {
  const game = await match(server, settings);
  await Promise.all([setUp(game.zoe), setUp(game.max)]);
  return game;
}

export async function atMicesTurn(server: Server): Promise<Match> {
  const game = await atCatsTurn(server);
  await passTurn(game.zoe);
  return game;
}
