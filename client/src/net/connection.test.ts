// The connection, against a stand-in socket and on paused time.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { UNTOUCHED_MS, watchLooking } from '../browser/looking';
import { Refused } from '../notices/problem';
import { ANSWER_WITHIN_MS, Connection, LONGEST_RETRY_MS, PING_AFTER_MS } from './connection';
import { FakeSocket, sockets } from './fake-socket';

const MOVE = { type: 'move', to: 'e6' };

let page: EventTarget;
let listener: ReturnType<typeof newListener>;
let connection: Connection;

const newListener = () => ({
  credentials: vi.fn(async () => ({ url: 'ws://localhost/', token: 'secret' })),
  onStatus: vi.fn(),
  onRoom: vi.fn(),
  onState: vi.fn(),
  onPong: vi.fn(),
  onRefusal: vi.fn(),
});
const socket = () => sockets.at(-1) as FakeSocket;
const sent = (type: string) => socket().sent.filter((message) => message.type === type);
const receive = (message: object) => socket().onmessage?.({ data: JSON.stringify(message) });
const state = (seq: number, game = 1) =>
  receive({ type: 'state', seq, drafted: 0, game_number: game, events_from: 0, events: [] });
const drop = (code = 1006) => socket().onclose?.({ code });

function join(seq: number, game = 1) {
  socket().onopen?.();
  receive({ type: 'room' });
  state(seq, game);
}

/** Lets time pass on a live socket, which a frame each second keeps from being pinged. */
async function leaveUntouched(ms: number) {
  for (let passed = 0; passed < ms; passed += 1000) {
    receive({ type: 'pong' });
    await vi.advanceTimersByTimeAsync(1000);
  }
}

async function comeBack(seq: number, game = 1) {
  drop();
  await vi.advanceTimersToNextTimerAsync();
  join(seq, game);
}

beforeEach(async () => {
  vi.useFakeTimers();
  sockets.length = 0;
  page = Object.assign(new EventTarget(), { hidden: false });
  vi.stubGlobal('WebSocket', FakeSocket);
  vi.stubGlobal('document', page);
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('removeEventListener', page.removeEventListener.bind(page));
  watchLooking();
  listener = newListener();
  connection = new Connection(listener);
  await vi.advanceTimersByTimeAsync(0);
  join(7);
});

afterEach(() => {
  connection.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('hello comes first, and a double click acts once', () => {
  expect([connection.act(MOVE), connection.act(MOVE)]).toEqual([true, false]);
  state(7);
  expect(socket().sent).toEqual([
    { type: 'hello', token: 'secret', changes: true },
    { type: 'act', seq: 7, action: MOVE },
  ]);
  state(8);
  expect(connection.hasPending).toBe(false);
});

test('an action cut off before its commit is sent again', async () => {
  connection.act(MOVE);
  await comeBack(7);
  expect(sent('act')).toEqual([{ type: 'act', seq: 7, action: MOVE }]);
});

test.each([
  ['whose receipt was lost', 8, 1],
  ['from an earlier game', 7, 2],
])('an action %s is not sent again', async (_, seq, game) => {
  connection.act(MOVE);
  await comeBack(seq, game);
  expect([sent('act'), connection.hasPending]).toEqual([[], false]);
});

test.each(['stale', 'illegal_action'])(
  '%s on a first send is told, and clears the pending action',
  (code) => {
    connection.act(MOVE);
    const refusal = { type: 'error', code, refused: 'act' };
    receive(refusal);
    expect(listener.onRefusal).toHaveBeenCalledWith(refusal, 'act');
    expect(connection.hasPending).toBe(false);
  },
);

test('the server is told when the page is out of sight, in the hello or as it changes', async () => {
  const setHidden = (hidden: boolean) => {
    Object.assign(page, { hidden }).dispatchEvent(new Event('visibilitychange'));
  };
  await leaveUntouched(30_000);
  setHidden(true);
  expect(sent('visibility')).toEqual([{ type: 'visibility', hidden: true, untouched_ms: 30_000 }]);
  drop();
  await vi.advanceTimersToNextTimerAsync();
  socket().onopen?.();
  setHidden(false);
  receive({ type: 'room' });
  expect(socket().sent).toEqual([
    { type: 'hello', token: 'secret', changes: true, hidden: true },
    { type: 'visibility', hidden: false },
  ]);
});

test.each(['pointerdown', 'pointermove', 'touchstart', 'keydown', 'wheel', 'visibilitychange'])(
  'a page is hidden a minute after the last %s, until the next',
  async (type) => {
    const untouched = { type: 'visibility', hidden: true, untouched_ms: UNTOUCHED_MS };
    await leaveUntouched(UNTOUCHED_MS - 1000);
    page.dispatchEvent(new Event(type));
    await leaveUntouched(UNTOUCHED_MS - 1000);
    expect(sent('visibility')).toEqual([]);
    await leaveUntouched(1000);
    expect(sent('visibility')).toEqual([untouched]);
    page.dispatchEvent(new Event(type));
    page.dispatchEvent(new Event(type));
    expect(sent('visibility')).toEqual([untouched, { type: 'visibility', hidden: false }]);
  },
);

test('an untouched page stays hidden on each new socket, and a touch in a cut counts', async () => {
  const hello = { type: 'hello', token: 'secret', changes: true };
  await leaveUntouched(UNTOUCHED_MS);
  await comeBack(7);
  expect(socket().sent).toEqual([{ ...hello, hidden: true }]);

  connection.close();
  connection = new Connection(listener);
  await vi.advanceTimersByTimeAsync(0);
  join(7);
  expect(socket().sent).toEqual([{ ...hello, hidden: true }]);

  drop();
  page.dispatchEvent(new Event('keydown'));
  await vi.advanceTimersToNextTimerAsync();
  join(7);
  expect(socket().sent).toEqual([hello]);
});

test('a projector’s board, which the room would refuse, says nothing of it', async () => {
  const watcher = { url: 'ws://localhost/', token: 'secret', spectator: true };
  listener.credentials.mockResolvedValue(watcher);
  await comeBack(7);
  await leaveUntouched(UNTOUCHED_MS);
  expect(sent('visibility')).toEqual([]);
});

test('retries slow down to a jittered limit and never stop', async () => {
  const waits: number[] = [];
  // Only the connection's timers are to be counted.
  vi.clearAllTimers();
  for (let attempt = 0; attempt < 50; attempt++) {
    const start = Date.now();
    drop();
    await vi.advanceTimersToNextTimerAsync();
    waits.push(Date.now() - start);
  }
  const late = waits.slice(10);
  expect(sockets).toHaveLength(51);
  expect(waits[0]).toBeLessThan(500);
  expect(Math.min(...late)).toBeGreaterThanOrEqual(LONGEST_RETRY_MS / 2);
  expect(Math.max(...late)).toBeLessThanOrEqual(LONGEST_RETRY_MS);
  expect(new Set(late).size).toBeGreaterThan(1);
});

test('a quiet socket is pinged, kept if it answers and replaced if it does not', async () => {
  await vi.advanceTimersByTimeAsync(PING_AFTER_MS);
  receive({ type: 'pong' });
  await vi.advanceTimersByTimeAsync(PING_AFTER_MS);
  expect([sockets.length, sent('ping').length]).toEqual([1, 2]);
  await vi.advanceTimersByTimeAsync(ANSWER_WITHIN_MS + 500);
  expect(sockets).toHaveLength(2);
});

test.each(['online', 'visibilitychange'])('%s probes a socket, or dials at once', async (event) => {
  page.dispatchEvent(new Event(event));
  expect(sent('ping')).toHaveLength(1);
  drop();
  page.dispatchEvent(new Event(event));
  await vi.advanceTimersByTimeAsync(0);
  expect(sockets).toHaveLength(2);
});

test('a bad token is reported as final, and no other token is asked for', async () => {
  receive({ type: 'error', code: 'bad_token' });
  drop();
  await vi.advanceTimersByTimeAsync(10 * LONGEST_RETRY_MS);
  expect(listener.onRefusal).toHaveBeenCalledWith({ type: 'error', code: 'bad_token' });
  expect(listener.onStatus).toHaveBeenLastCalledWith('refused');
  expect(listener.credentials).toHaveBeenCalledOnce();
});

test.each([4000, 1006])('a refusal is final, by close code or unknown room (%i)', async (code) => {
  if (code !== 4000) {
    listener.credentials.mockRejectedValue(new Refused({ code: 'unknown_room', message: '' }));
  }
  drop(code);
  await vi.advanceTimersByTimeAsync(10 * LONGEST_RETRY_MS);
  expect(sockets).toHaveLength(1);
  expect(listener.onStatus).toHaveBeenLastCalledWith('refused');
});
