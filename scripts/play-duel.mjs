// Plays a duel of Boucles in two halves, so that a server can be replaced in between.
//   node --experimental-websocket scripts/play-duel.mjs begin URL > FILE
//   node --experimental-websocket scripts/play-duel.mjs finish URL < FILE
import assert from 'node:assert/strict';
import { on, once } from 'node:events';
import { json } from 'node:stream/consumers';

const [half, origin] = process.argv.slice(2);

async function post(path, body, token) {
  const headers = { 'content-type': 'application/json' };
  if (token) headers.authorization = `Bearer ${token}`;
  const answer = await fetch(origin + path, {
    method: 'POST',
    headers,
    body: JSON.stringify(body),
  });
  assert.equal(answer.status, 201, path);
  return answer.json();
}

async function connect(room, token) {
  const socket = new WebSocket(`${origin.replace('http', 'ws')}/api/rooms/${room}/ws`);
  const signal = AbortSignal.timeout(60_000);
  const frames = on(socket, 'message', { signal });
  await once(socket, 'open', { signal });
  const player = {
    send: (message) => socket.send(JSON.stringify(message)),
    async awaitState(wanted = () => true) {
      while (!player.state || !wanted(player.state)) {
        const frame = JSON.parse((await frames.next()).value[0].data);
        assert.notEqual(frame.type, 'error', frame.message);
        if (frame.type === 'state') player.state = frame;
      }
    },
  };
  player.send({ type: 'hello', token });
  return player;
}

/** Plays the first legal action, and waits until both sides have seen it. */
async function move(players) {
  const { state, send } = players.find(({ state }) => state.turn === state.seat);
  const before = players.map((player) => player.state);
  send({ type: 'act', seq: state.seq, action: state.legal[0] });
  await Promise.all(players.map((player, i) => player.awaitState((now) => now !== before[i])));
}

async function begin() {
  const tokens = [(await post('/api/players', {})).token, (await post('/api/players', {})).token];
  const { room } = await post('/api/rooms', { game: 'boucles_duel' }, tokens[0]);
  const players = await Promise.all(tokens.map((token) => connect(room, token)));
  for (const player of players) player.send({ type: 'sit' });
  await Promise.all(players.map((player) => player.awaitState()));
  for (let moves = 0; moves < 4; moves++) await move(players);
  return JSON.stringify({ room, tokens, view: players[0].state.view });
}

async function finish() {
  const { room, tokens, view } = await json(process.stdin);
  const players = await Promise.all(tokens.map((token) => connect(room, token)));
  await Promise.all(players.map((player) => player.awaitState()));
  assert.deepEqual(players[0].state.view, view);
  while (!players[0].state.outcome) await move(players);
  const [first, second] = players.map((player) => player.state);
  assert.deepEqual(first.outcome, second.outcome);
  return `${first.seq + second.seq} moves, ${JSON.stringify(first.outcome)}`;
}

process.stdout.write(`${await { begin, finish }[half]()}\n`, () => process.exit());
