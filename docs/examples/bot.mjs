// A bot that takes a free seat and plays greedily in a Boucles duel, at random in Quantum Cat.
//   node bot.mjs INVITE_LINK        (on Node 20, add --experimental-websocket)
const [server, room] = process.argv[2].split('/r/');

const created = await fetch(`${server}/api/players`, {
  method: 'POST',
  body: JSON.stringify({ name: 'Example bot' }),
});
const { token } = await created.json();

function choose({ seat, view, legal }) {
  const points = ({ piece, turns }) => {
    const ghost = view.ghosts?.find((ghost) => ghost.piece === piece && ghost.turns === turns);
    return ghost?.runs.find((run) => run.seat === seat)?.points ?? 0;
  };
  const forward = legal.filter((action) => action.type !== 'undo');
  const most = Math.max(...forward.map(points));
  const best = forward.filter((action) => points(action) === most);
  return best[Math.floor(Math.random() * best.length)];
}

function connect() {
  const socket = new WebSocket(`${server.replace('http', 'ws')}/api/rooms/${room}/ws`);
  const send = (message) => socket.send(JSON.stringify(message));
  socket.onopen = () => {
    send({ type: 'hello', token });
    send({ type: 'sit' });
  };
  socket.onmessage = ({ data }) => {
    const frame = JSON.parse(data);
    if (frame.type === 'error') console.error(frame.message);
    if (frame.type !== 'state') return;
    if (frame.outcome) {
      console.log(JSON.stringify(frame.outcome));
      process.exit();
    }
    if (frame.legal.length > 0) send({ type: 'act', seq: frame.seq, action: choose(frame) });
  };
  socket.onclose = ({ code }) => {
    if (code !== 4000) setTimeout(connect, 1000);
  };
}

connect();
