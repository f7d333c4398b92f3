// The room store with its real connection: frames go in by a stand-in socket, on paused time.
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { chooseLanguage, loadText } from '../i18n/current-language';
import { findRoom } from '../net/api';
import { LONGEST_RETRY_MS } from '../net/connection';
import { FakeSocket, sockets } from '../net/fake-socket';
import { notice } from '../notices/notice';
import { Refused } from '../notices/problem';
import { explain } from '../text';
import { CHAT_INTERVAL_MS } from './outbox';
import { type JoinIntent, RoomStore, STALLED_MS } from './store';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: ['en'] }));
vi.mock('../net/api', () => ({ findRoom: vi.fn(), socketUrl: () => 'ws://localhost/' }));
await loadText();

const CODE = 'ABCD2345WXYZ';
const MOVE = { type: 'move', to: 'e6' };
const EAT = { type: 'eat', mouse: 'mee' };
const END = { type: 'end_turn' };
const PING = { type: 'ping' };

const tabStorage = new Map<string, string>();
let store: RoomStore;

const socket = () => sockets.at(-1) as FakeSocket;
const receive = (frame: object) => socket().onmessage?.({ data: JSON.stringify(frame) });
const receiveRoom = () => receive({ type: 'room', room: CODE, you: { id: 0, name: 'Zoé' } });
const receiveState = (seq: number, fields: object = {}) =>
  receive({
    type: 'state',
    seq,
    drafted: 0,
    game_number: 1,
    events_from: 0,
    events: [],
    legal: [],
    ...fields,
  });
const refuse = (code: string, refused?: string) => receive({ type: 'error', code, refused });
const drop = (code = 1006) => socket().onclose?.({ code });
const pong = () => receive({ type: 'pong' });
const act = (seq: number, action: object) => ({ type: 'act', seq, action });

async function open(intent: JoinIntent | null = null) {
  store = new RoomStore(CODE, { token: async () => 'secret', learnName: () => {} }, intent);
  await vi.advanceTimersByTimeAsync(0);
}

async function join() {
  await open();
  receiveRoom();
  receiveState(0);
}

async function reconnect() {
  const before = sockets.length;
  while (sockets.length === before) await vi.advanceTimersToNextTimerAsync();
  receiveRoom();
}

beforeEach(() => {
  vi.useFakeTimers();
  sockets.length = 0;
  notice.value = null;
  const page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  tabStorage.clear();
  vi.stubGlobal('sessionStorage', {
    getItem: (key: string) => tabStorage.get(key) ?? null,
    setItem: (key: string, value: string) => tabStorage.set(key, value),
    removeItem: (key: string) => tabStorage.delete(key),
  });
  vi.mocked(findRoom).mockReset().mockResolvedValue({ room: CODE });
});

afterEach(() => {
  store.close();
  vi.useRealTimers();
});

test('an action is pending until its receipt, and blocks another meanwhile', async () => {
  await join();
  store.act(MOVE);
  store.act(END);
  receiveState(0);
  expect(store.pending.value).toEqual(MOVE);
  receiveState(1);
  expect(store.pending.value).toBeNull();
  expect(socket().sent).toEqual([act(0, MOVE)]);
});

test('follow-ups go one for each receipt, and stop at the first that is not legal', async () => {
  await join();
  store.act(MOVE, EAT, MOVE, END);
  receiveState(1, { legal: [{ mouse: 'mee', type: 'eat' }] });
  receiveState(2, { legal: [END] });
  expect(socket().sent).toEqual([act(0, MOVE), act(1, EAT)]);
  expect(store.pending.value).toBeNull();
});

test('queued actions go in order, and a full queue says so', async () => {
  await join();
  for (let index = 0; index <= 33; index++) store.enqueue({ index });
  expect(notice.value).toEqual({ code: 'too_fast' });
  for (let seq = 1; seq <= 34; seq++) receiveState(seq);
  expect(socket().sent).toEqual(Array.from({ length: 33 }, (_, index) => act(index, { index })));
});

test.each(['stale', 'illegal_action'])('%s is shown, and drops all that waited', async (code) => {
  await join();
  store.act(MOVE, EAT);
  store.enqueue(END);
  refuse(code, 'act');
  expect(store.pending.value).toBeNull();
  expect(notice.value?.code).toBe(code);
  receiveState(1, { legal: [EAT, END] });
  expect(socket().sent).toEqual([act(0, MOVE)]);
});

test('an action made during a cut is sent once the socket is back', async () => {
  await join();
  drop();
  store.act(MOVE);
  expect(store.status.value).toBe('reconnecting');
  await reconnect();
  receiveState(0);
  expect(store.status.value).toBe('open');
  expect(socket().sent).toEqual([act(0, MOVE), PING]);
});

test.each([
  ['computer_failed', undefined],
  ['bad_chat', 'chat'],
])('%s, which answers no action, leaves the pending one and its queue', async (code, refused) => {
  await join();
  store.enqueue(MOVE);
  store.enqueue(END);
  refuse(code, refused);
  expect([store.pending.value, notice.value?.code]).toEqual([MOVE, code]);
  receiveState(1);
  expect(socket().sent).toEqual([act(0, MOVE), act(1, END)]);
});

test('of the taps made during a cut the first is kept, and the others are refused', async () => {
  await join();
  drop();
  store.enqueue(MOVE);
  expect(notice.value).toBeNull();
  store.enqueue(END);
  expect(notice.value).toEqual({ code: 'offline' });
  await reconnect();
  receiveState(0);
  receiveState(1);
  pong();
  expect(socket().sent).toEqual([act(0, MOVE), PING]);
});

test('taps that piled up on a dead socket are not played once it is replaced', async () => {
  await join();
  store.enqueue(MOVE);
  store.enqueue(EAT);
  await vi.advanceTimersByTimeAsync(STALLED_MS + 1);
  store.enqueue(END);
  await reconnect();
  receiveState(0);
  receiveState(1);
  pong();
  expect(socket().sent).toEqual([act(0, MOVE), PING]);
});

test('a command that awaits its answer is not sent again, and a cut that takes it is told', async () => {
  await join();
  store.command({ type: 'rematch' });
  store.command({ type: 'rematch' });
  expect(socket().sent).toEqual([{ type: 'rematch' }]);
  drop();
  expect([store.commandPending.value, notice.value]).toEqual([false, { code: 'offline' }]);
});

test.each([
  ['never arrived', [], 1],
  ['arrived', [{ number: 2, member: 0, text: 'Well played' }], 0],
  ['lost to the same words from another', [{ number: 2, member: 1, text: 'Well played' }], 1],
  ['lost to other words from another device', [{ number: 2, member: 0, text: 'Hm' }], 1],
])('a chat line that a cut left unanswered, and that %s', async (_, since, resends) => {
  const earlier = { number: 1, member: 0, text: 'Well played' };
  await join();
  receive({ type: 'chat', lines: [earlier] });
  store.outbox.say({ text: ' Well  played' });
  drop();
  await reconnect();
  receive({ type: 'chat', lines: [earlier, ...since] });
  expect(socket().sent).toEqual([{ type: 'ping' }]);
  receive({ type: 'pong' });
  expect(socket().sent.filter(({ type }) => type === 'chat')).toHaveLength(resends);
  expect(store.outbox.waiting.value).toHaveLength(resends);
});

test('a refused chat line goes back in the field, and the next one is sent', async () => {
  await join();
  store.outbox.say({ text: 'one' });
  store.outbox.say({ phrase: 'oops' });
  refuse('bad_chat', 'chat');
  expect(store.outbox.draft.value).toBe('one');
  expect(socket().sent).toEqual([
    { type: 'chat', text: 'one' },
    { type: 'chat', phrase: 'oops' },
  ]);
});

test('a chat line that came too soon keeps its place, and is sent again at the room’s pace', async () => {
  await join();
  store.outbox.say({ text: 'one' });
  refuse('too_fast', 'chat');
  store.outbox.say({ text: 'two' });
  await vi.advanceTimersByTimeAsync(CHAT_INTERVAL_MS - 1);
  expect([socket().sent.length, notice.value]).toEqual([1, null]);
  await vi.advanceTimersByTimeAsync(1);
  receive({ type: 'chat', lines: [{ number: 1, member: 0, text: 'one' }] });
  expect(socket().sent.map((it) => ('text' in it ? it.text : ''))).toEqual(['one', 'one', 'two']);
});

test.each([
  ['arrived', [{ number: 1, member: 0, text: 'one' }], 'two'],
  ['did not arrive', [], 'one'],
])('unsent chat lines outlast a reload, when the first %s', async (_, lines, next) => {
  await join();
  for (const text of ['one', 'two']) store.outbox.say({ text });
  store.close();
  await open();
  receiveRoom();
  receive({ type: 'chat', lines });
  pong();
  expect(socket().sent.filter(({ type }) => type === 'chat')).toEqual([
    { type: 'chat', text: next },
  ]);
});

test('a resend that turns out stale shows no error', async () => {
  await join();
  store.act(MOVE);
  drop();
  await reconnect();
  receiveState(0);
  refuse('stale', 'act');
  expect(store.pending.value).toEqual(MOVE);
  receiveState(1);
  pong();
  expect([store.pending.value, notice.value]).toEqual([null, null]);
});

test('an action whose receipt was lost is not resent, and the queue goes on', async () => {
  await join();
  store.enqueue(MOVE);
  store.enqueue(END);
  drop();
  await reconnect();
  receiveState(1);
  expect(socket().sent).toEqual([act(1, END)]);
});

test('events add up across frames, and an undo cuts them back', async () => {
  await join();
  receiveState(1, { events: ['a', 'b'] });
  receiveState(2, { events_from: 2, events: ['c'] });
  expect(store.state.value?.events).toEqual(['a', 'b', 'c']);
  receiveState(3, { events_from: 1 });
  expect(store.state.value).toMatchObject({ events_from: 0, events: ['a'] });
});

test('a rematch keeps no event and no action of the game before', async () => {
  await join();
  receiveState(0, { events: ['old', 'older'] });
  store.enqueue(MOVE);
  store.enqueue(END);
  receiveState(0, { game_number: 2, events_from: 1, events: ['new'] });
  expect(store.state.value?.events).toEqual(['new']);
  expect(store.pending.value).toBeNull();
  expect(socket().sent).toEqual([act(0, MOVE)]);
});

test('the end of the game drops queued actions', async () => {
  await join();
  store.enqueue(MOVE);
  store.enqueue(END);
  receiveState(1, { outcome: { reason: 'solved' } });
  expect(socket().sent).toEqual([act(0, MOVE)]);
});

test('a command is pending until answered, and is refused during a cut', async () => {
  await join();
  expect(store.command({ type: 'offer_draw' })).toBe(true);
  expect(store.commandPending.value).toBe(true);
  receiveRoom();
  expect(store.commandPending.value).toBe(false);
  drop();
  expect(store.command({ type: 'resign' })).toBe(false);
  expect(notice.value).toEqual({ code: 'offline' });
  await reconnect();
  expect(socket().sent).toEqual([]);
});

test('chat lines that come again replace their copies, and the last 200 are kept', async () => {
  await join();
  const chat = (text: string, ...numbers: number[]) =>
    receive({ type: 'chat', lines: numbers.map((number) => ({ number, text })) });
  chat('first', 1, 2);
  chat('again', 2, 3);
  expect(store.chat.value.map(({ text }) => text)).toEqual(['first', 'again', 'again']);
  chat('more', ...Array.from({ length: 199 }, (_, index) => index + 4));
  expect(store.chat.value).toHaveLength(200);
  expect(store.chat.value[0]?.number).toBe(3);
});

test('a join intent is carried out once', async () => {
  await open({ seat: 'mice' });
  receiveRoom();
  expect(socket().sent).toEqual([{ type: 'sit', seat: 'mice' }]);
  drop();
  await reconnect();
  expect(socket().sent).toEqual([]);
});

test.each(['room_locked', 'removed', 'unknown_rules', 'bad_token'])(
  '%s is final, with no toast',
  async (code) => {
    await open();
    refuse(code);
    expect(notice.value).toBeNull();
    drop(4000);
    await vi.advanceTimersByTimeAsync(10 * LONGEST_RETRY_MS);
    expect(sockets).toHaveLength(1);
    expect(store.status.value).toBe('refused');
    expect(store.lastProblem.value?.code).toBe(code);
  },
);

test('unknown rules found by the look-up are final too, and name their version', async () => {
  vi.mocked(findRoom).mockRejectedValue(
    new Refused({ code: 'unknown_rules', message: '', subject: '7' }),
  );
  await open();
  await vi.advanceTimersByTimeAsync(10 * LONGEST_RETRY_MS);
  expect(findRoom).toHaveBeenCalledOnce();
  expect(store.status.value).toBe('refused');
  chooseLanguage('fr');
  await loadText();
  expect(explain(store.lastProblem.value)).toMatch(/ne connaît pas \(version 7\)/);
  chooseLanguage('en');
  await loadText();
  expect(explain(store.lastProblem.value)).toMatch(/does not know \(version 7\)/);
});

describe('a draft', () => {
  const TOKEN = { type: 'token', paws: 3 };
  const LOG = ['began', 'token', 'moved'];
  const RESENT = [act(5, TOKEN), act(6, MOVE)];
  const asCat = (seq: number, fields: object = {}) =>
    receiveState(seq, { seat: 'cat', turn: 'cat', ...fields });
  const turnStart = () => asCat(5, { events: ['began'] });
  const receipt = (drafted: number) =>
    asCat(5 + drafted, { drafted, events_from: drafted, events: [LOG[drafted] ?? 'more'] });
  const turnEnded = (seq: number) =>
    asCat(seq, { turn: 'mice', events_from: 1, events: ['ended'] });

  async function cut() {
    drop();
    await reconnect();
  }

  async function reload() {
    store.close();
    await open();
    receiveRoom();
  }

  beforeEach(async () => {
    await open();
    receiveRoom();
    turnStart();
    store.act(TOKEN);
    receipt(1);
    store.act(MOVE);
    receipt(2);
  });

  test.each([cut, reload])('is sent at once after a %o, and shown only whole', async (lose) => {
    await lose();
    const before = store.state.value;
    turnStart();
    expect(socket().sent).toEqual([...RESENT, PING]);
    receipt(1);
    receipt(2);
    expect(store.state.value).toBe(before);
    pong();
    expect(store.state.value).toMatchObject({ seq: 7, events: LOG });
    store.act(END);
    turnEnded(8);
    expect(tabStorage.size).toBe(0);
  });

  test('outlasts a second cut, and is not shown at the pong of an earlier ping', async () => {
    await cut();
    turnStart();
    receipt(1);
    await cut();
    document.dispatchEvent(new Event('visibilitychange'));
    turnStart();
    pong();
    expect(socket().sent.slice(-4)).toEqual([PING, ...RESENT, PING]);
    expect(store.state.value?.seq).toBe(7);
  });

  test('is followed by a tap made before the first state, which then joins it', async () => {
    await cut();
    store.act(EAT);
    turnStart();
    expect(socket().sent).toEqual([...RESENT, act(7, EAT), PING]);
    for (const drafted of [1, 2, 3]) receipt(drafted);
    pong();
    expect(store.pending.value).toBeNull();
    await reload();
    turnStart();
    expect(socket().sent).toEqual([...RESENT, act(7, EAT), PING]);
  });

  test('keeps a tap waiting until it is whole again', async () => {
    await cut();
    turnStart();
    receipt(1);
    store.act(END);
    receipt(2);
    expect(socket().sent).toEqual([...RESENT, PING]);
    pong();
    expect(socket().sent.at(-1)).toEqual(act(7, END));
  });

  test.each([
    ['its last action had landed', 8, { turn: 'mice' }],
    ['a later turn has the same seq as its last action', 7, {}],
    ['the game has ended', 5, { turn: null, outcome: { reason: 'time' } }],
    ['another game has begun', 5, { game_number: 2 }],
  ])('is dropped, with the pending action, if %s', async (_, seq, fields) => {
    store.act(END, EAT);
    await cut();
    asCat(seq, fields);
    expect([socket().sent, store.pending.value, tabStorage.size]).toEqual([[], null, 0]);
    expect(store.state.value?.seq).toBe(seq);
  });

  test('gives way in silence to the old socket’s copy, which lands after the hello', async () => {
    store.act(END);
    await cut();
    turnStart();
    receipt(1);
    for (const code of ['stale', 'not_your_turn']) {
      turnEnded(8);
      refuse(code, 'act');
    }
    pong();
    expect([notice.value, store.pending.value, tabStorage.size]).toEqual([null, null, 0]);
    expect(store.state.value).toMatchObject({ seq: 8, events: ['began', 'ended'] });
  });

  test('gives way to another tab’s turn, and so do the actions planned on it', () => {
    store.act(MOVE, EAT);
    asCat(7, { events_from: 1, events: ['other'], legal: [EAT] });
    expect([store.pending.value, tabStorage.size]).toEqual([null, 0]);
    expect(store.state.value?.events).toEqual(['began', 'other']);
  });

  test('stays when its last action is refused, which is told, after a cut too', async () => {
    const refuseEnd = () => {
      refuse('store_failed', 'act');
      asCat(7, { drafted: 2, events_from: 1, events: LOG.slice(1) });
    };
    store.act(END);
    refuseEnd();
    expect(notice.value?.code).toBe('store_failed');
    notice.value = null;
    store.act(END);
    await cut();
    turnStart();
    expect(socket().sent).toEqual([...RESENT, act(7, END), PING]);
    refuseEnd();
    pong();
    expect([notice.value, store.pending.value]).toMatchObject([{ code: 'store_failed' }, null]);
    expect([store.state.value?.events, tabStorage.size]).toEqual([LOG, 1]);
  });

  test('waits behind the curtain, while the page has the other seat', async () => {
    store.playAs(undefined);
    await reconnect();
    receiveState(5, { seat: 'mice', turn: 'cat', events: ['began'] });
    expect([socket().sent, store.state.value?.events]).toEqual([[], ['began']]);
    store.playAs('cat');
    await reconnect();
    turnStart();
    expect(socket().sent).toEqual([...RESENT, PING]);
  });
});
