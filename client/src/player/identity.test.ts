// A device's players, against stand-ins for storage and for the server.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { updateRecord } from '../browser/storage';
import { readPlayer } from '../net/api';
import { removePlayer, syncCookie } from './cookie';
import { Identity } from './identity';
import { players } from './list';
import { tabKey } from './records';

const KEY = 'tablee.player';
const FIRST_RELEASE = `${import.meta.dirname}/../../../tests/fixtures/browser-1.json`;
let stored: Record<string, string>;
let known: Map<string, string>;
let cookie: string[];
let created: number;

async function serve(url: string, { method, headers, body }: RequestInit) {
  const { name, add = [], remove = [] } = JSON.parse(String(body ?? '{}'));
  if (url.endsWith('/device')) {
    cookie = [...new Set([...add, ...cookie])].filter((token) => !remove.includes(token));
    return Response.json({ tokens: cookie });
  }
  if (url.endsWith('/me/rooms')) return Response.json({ rooms: [] });
  const isNew = method === 'POST';
  const token = isNew ? `token-${created++}` : String(new Headers(headers).get('x-tablee-token'));
  if (!isNew && !known.has(token)) {
    return Response.json({ code: 'bad_token', message: '' }, { status: 401 });
  }
  if (method === 'DELETE') {
    known.delete(token);
    return new Response(null, { status: 204 });
  }
  known.set(token, name ?? known.get(token) ?? 'Made Up');
  return Response.json({ token, name: known.get(token) });
}

const tokenOf = (identity: Identity) => identity.act(async (token) => token);

function returning(token: string): Identity {
  stored[KEY] = `{"version":1,"token":"${token}","name":"Zoé"}`;
  return new Identity(KEY);
}

beforeEach(() => {
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    setItem: (key: string, value: string) => Object.assign(stored, { [key]: value }),
    removeItem: (key: string) => delete stored[key],
  });
  known = new Map();
  cookie = [];
  created = 0;
  vi.stubGlobal('document', { baseURI: 'http://localhost/' });
  vi.stubGlobal('fetch', serve);
  vi.stubGlobal('localStorage', stored);
  vi.stubGlobal('sessionStorage', stored);
});

afterEach(async () => {
  // Waits for the requests that are still queued.
  await syncCookie();
  vi.unstubAllGlobals();
});

test('the first release’s records open as two players', async () => {
  Object.assign(stored, JSON.parse(readFileSync(FIRST_RELEASE, 'utf8')));
  const [first, guest] = [new Identity(KEY), new Identity('tablee.guest')];
  expect([await tokenOf(first), first.name, created]).toEqual(['PLAYER_TOKEN', 'Zoé', 0]);
  expect([guest.token, guest.name, guest.nameIsMadeUp]).toEqual(['GUEST_TOKEN', 'Brie 42', true]);
  expect(first.others.map(({ name }) => name)).toEqual(['Brie 42']);
});

test('what a later release wrote survives a rename', async () => {
  known.set('kept', 'Zoé');
  stored['tablee.players.kept'] = '{"version":7,"name":"Zoé","hat":"red"}';
  await returning('kept').rename(' Léa ');
  expect(stored['tablee.players.kept']).toBe('{"version":7,"name":"Léa","hat":"red"}');
});

test.each(['{', 'null', '7', '{"token":3}', '{"token":null,"name":"Refused"}'])(
  'the record %s gives a new player',
  async (text) => {
    stored[KEY] = text;
    await tokenOf(new Identity(KEY));
    expect([...known]).toEqual([['token-0', 'Made Up']]);
  },
);

test('two needs at once make one player, and reading or typing makes none', async () => {
  const identity = new Identity(KEY);
  identity.typedName = 'Léa';
  await identity.refresh();
  await identity.sendTypedName();
  expect([await identity.read(async (token) => token), created]).toEqual([undefined, 0]);
  await Promise.all([tokenOf(identity), identity.enter()]);
  expect([...known]).toEqual([['token-0', 'Léa']]);
});

test('a refused token loses its name, makes no player, and comes back', async () => {
  const identity = returning('lost');
  await expect(identity.act(readPlayer)).rejects.toThrow();
  await expect(identity.enter()).rejects.toThrow();
  expect([identity.isUnlinked, created]).toEqual([true, 0]);
  expect(JSON.stringify(stored)).not.toContain('Zoé');

  known.set('lost', 'Zoé');
  await identity.refresh();
  expect([identity.token, identity.name]).toEqual(['lost', 'Zoé']);
});

test('a player made on the wrong store gives way when the right one is back', async () => {
  const identity = returning('lost');
  await identity.refresh();
  await tokenOf(identity);
  expect([...known]).toEqual([['token-0', 'Made Up']]);

  known = new Map([['lost', 'Zoé']]);
  await identity.refresh();
  expect([identity.name, players.value.length]).toEqual(['Zoé', 2]);
});

test('a late refusal leaves the player who has replaced it', async () => {
  const identity = returning('fresh');
  identity.refuse('lost');
  expect(await tokenOf(identity)).toBe('fresh');
});

test('erased storage gets its players back from the cookie, the current one first', async () => {
  const before = new Identity(KEY);
  await before.add('Marie');
  await before.add('Tom');
  await before.refresh();
  for (const key of Object.keys(stored)) delete stored[key];

  const after = new Identity(KEY);
  expect(await tokenOf(after)).toBe('token-1');
  await after.refresh();
  expect([after.name, after.others[0]?.name, created]).toEqual(['Tom', 'Marie', 2]);
});

const LEAVINGS: Record<string, (identity: Identity) => unknown> = {
  deleted: (identity) => identity.erase(),
  removed: (identity) => removePlayer(identity.token),
  'discarded as a visitor': async (identity) => {
    identity.adopt('token-0', 'Marie');
    await vi.waitFor(() => expect(known.has('token-1')).toBe(false));
  },
};

test.each(Object.keys(LEAVINGS))('a player who is %s takes only their own records', async (way) => {
  const identity = new Identity(KEY);
  await identity.add('Marie');
  await identity.refresh();
  identity.remember('boucles-ladder', { turn: 'star' });
  updateRecord(tabKey('token-0', 'draft'), {});
  const guest = new Identity('tablee.guest');
  await guest.switchTo('token-0');
  guest.typedName = 'Marion';
  stored['tablee.server'] = '{"version":1,"key":"sesame"}';
  const before = { ...stored };

  await identity.add('Tom', true);
  expect(identity.recall('boucles-ladder')).toEqual({});
  identity.remember('boucles-ladder', { swap: 'solved' });
  updateRecord(tabKey('token-1', 'draft'), {});
  identity.typedName = 'Tommy';
  await LEAVINGS[way](identity);
  expect(JSON.stringify(stored)).not.toMatch(/token-1|Tom/);
  await identity.switchTo('token-0');
  expect([{ ...stored }, cookie]).toEqual([before, ['token-0']]);
});

test('deleting the last player leaves only the settings, and nothing is kept after', async () => {
  const identity = new Identity(KEY);
  await identity.add('Marie');
  Object.assign(stored, { 'tablee.server': '{"key":"sesame"}', 'tablee.settings': '{}' });
  await identity.erase();
  identity.remember('chat', { read: { ROOM: 1 } });
  expect(Object.keys(stored)).toEqual(['tablee.settings']);
});

test('a player who is no longer linked keeps their records, through another’s deletion', async () => {
  const identity = returning('lost');
  identity.remember('boucles-ladder', { turn: 'star' });
  await identity.refresh();
  await identity.add('Tom');
  await identity.erase();
  known.set('lost', 'Zoé');
  await identity.switchTo('lost');
  await identity.refresh();
  expect(identity.recall('boucles-ladder')).toMatchObject({ turn: 'star' });
});

test('the records that players shared open whole, and then belong to each', async () => {
  const [marie, tom] = ['a'.repeat(64), 'b'.repeat(64)];
  const write = (records: Record<string, object>) => {
    for (const [key, fields] of Object.entries(records))
      stored[`tablee.${key}`] = JSON.stringify({ version: 1, ...fields });
  };
  const notes = { pencil: [['ROOM.1.0', 'a1']], coach: [['ROOM.1.0', 'welcome']] };
  write({
    player: { token: tom },
    [`players.${marie}`]: { name: 'Marie' },
    [`players.${tom}`]: { name: 'Tom' },
    'boucles-ladder': {
      'aaaaaaaa turn': 'star',
      'aaaaaaaa swap': 'solved',
      'bbbbbbbb par1': 'star',
    },
    'player.chat': { read: { ROOM: 3 } },
    'guest.chat': { read: { OTHER: 2 } },
    'player.watching': { rooms: ['ROOM'] },
    'quantum-cat': notes,
    'guided-game': { room: 'ROOM' },
  });
  const identity = new Identity(KEY);
  expect(identity.recall('boucles-ladder')).toEqual({ version: 1, par1: 'star' });
  // A tab that has not been reloaded writes in the old place.
  write({ 'player.watching': { rooms: ['LATER'] } });
  known.set(tom, 'Tom');
  await new Identity(KEY).erase();

  await identity.switchTo(marie);
  const topics = ['boucles-ladder', 'chat', 'watching', 'quantum-cat', 'guided-game'];
  expect(topics.map((topic) => identity.recall(topic))).toEqual(
    [
      { turn: 'star', swap: 'solved' },
      { read: { ROOM: 3, OTHER: 2 } },
      { rooms: ['ROOM', 'LATER'] },
      notes,
      { room: 'ROOM' },
    ].map((fields) => ({ version: 1, ...fields })),
  );
  expect(Object.keys(stored).filter((key) => !key.includes(marie))).toEqual([KEY]);
});

test('with storage blocked, the identity lasts as long as the page', async () => {
  vi.stubGlobal('localStorage', undefined);
  const identity = new Identity('blocked');
  expect([await tokenOf(identity), await tokenOf(identity)]).toEqual(['token-0', 'token-0']);
});
