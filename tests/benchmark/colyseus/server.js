// A minimal Colyseus room: no state, no store and no rules. It answers with the sizes asked for.

import { Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';

const MESSAGE = 0;
/** Colyseus puts a code and the message's type before each payload. */
const HEADER_BYTES = 2;
const PADDING = 'x'.repeat(64 * 1024);

function frame(seq, bytes) {
  const head = `{"type":"state","seq":${seq},"view":"`;
  return Buffer.from(`${head}${PADDING.slice(0, bytes - HEADER_BYTES - head.length - 2)}"}`);
}

class Table extends Room {
  maxClients = 2;

  onCreate() {
    this.patchRate = null;
    this.onMessage(MESSAGE, (client, payload) => {
      const { seq, sizes } = JSON.parse(payload.toString());
      client.userData = seq + 1;
      client.sendBytes(MESSAGE, frame(client.userData, sizes[0]));
      if (sizes[1] > 0) {
        const opponent = this.clients.find((other) => other !== client);
        opponent.sendBytes(MESSAGE, frame(opponent.userData, sizes[1]));
      }
    });
  }

  onJoin(client) {
    client.userData = 0;
    client.sendBytes(MESSAGE, Buffer.from('{"type":"room"}'));
  }
}

// It pings as seldom as Tablée does.
const transport = new WebSocketTransport({ pingInterval: 20_000 });
const server = new Server({ transport, greet: false });
server.define('table', Table);
await server.listen(0, '127.0.0.1');
console.log(`http://127.0.0.1:${transport.server.address().port}`);
