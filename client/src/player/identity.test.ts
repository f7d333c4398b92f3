// A browser's identity, against a stand-in for storage and for the server.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { renamePlayer } from '../net/api';
import { Identity } from './identity';

const KEY = 'tablee.player';
let stored: Map<string, string>;
let players: Map<string, string>;

async function serve(_url: URL, { method, headers, body }: RequestInit) {
  const { name = 'Made Up' } = JSON.parse(String(body));
  const token =
    method === 'POST'
      ? `token-${players.size}`
      : String(new Headers(headers).get('authorization')).replace('Bearer ', '');
  if (method !== 'POST' && !players.has(token)) {
    return Response.json({ code: 'bad_token', message: '' }, { status: 401 });
  }
  players.set(token, name);
  return Response.json({ token, name });
}

beforeEach(() => {
  stored = new Map();
  players = new Map();
  vi.stubGlobal('document', { baseURI: 'http://localhost/' });
  vi.stubGlobal('fetch', serve);
  vi.stubGlobal('localStorage', {
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, value: string) => stored.set(key, value),
  });
});

afterEach(() => vi.unstubAllGlobals());

test('a record from the first release opens', async () => {
  stored.set(KEY, '{"version":1,"token":"kept","name":"Zoé"}');
  const identity = new Identity(KEY);
  expect([await identity.token(), identity.name, players.size]).toEqual(['kept', 'Zoé', 0]);
});

test('what a later release wrote survives a rename', async () => {
  players.set('kept', 'Zoé');
  stored.set(KEY, '{"version":7,"token":"kept","name":"Zoé","hat":"red"}');
  await new Identity(KEY).rename(' Léa ');
  expect(stored.get(KEY)).toBe('{"version":7,"token":"kept","name":"Léa","hat":"red"}');
});

test.each(['{', 'null', '7', '{"token":3}'])(
  'the damaged record %s gives a new player',
  async (text) => {
    stored.set(KEY, text);
    expect(await new Identity(KEY).token()).toBe('token-0');
  },
);

test('two needs at once make one player', async () => {
  const identity = new Identity(KEY);
  await Promise.all([identity.token(), identity.token()]);
  expect(players.size).toBe(1);
});

test('a token that the server has lost gives a new player of the same name', async () => {
  stored.set(KEY, '{"version":1,"token":"lost","name":"Zoé"}');
  const identity = new Identity(KEY);
  await identity.authorised((token) => renamePlayer(token, { name: identity.name }));
  expect([...players]).toEqual([['token-0', 'Zoé']]);
});

test('a token that another tab has replaced is not dropped', async () => {
  stored.set(KEY, '{"version":1,"token":"fresh","name":"Zoé"}');
  const identity = new Identity(KEY);
  identity.forget('lost');
  expect(await identity.token()).toBe('fresh');
});

test('with storage blocked, the identity lasts as long as the page', async () => {
  vi.stubGlobal('localStorage', undefined);
  const identity = new Identity('blocked');
  expect([await identity.token(), await identity.token()]).toEqual(['token-0', 'token-0']);
});
