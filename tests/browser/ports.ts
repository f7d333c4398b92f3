// Ports for programs that must be told theirs, or that take the same one again after a restart.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';

// Below those that the system hands out to anyone who asks, and those of tests/postgres.
const PORTS_A_WORKER = 400;
const FIRST = 12_000 + PORTS_A_WORKER * Number(process.env.TEST_PARALLEL_INDEX ?? 0);

let taken = randomInt(PORTS_A_WORKER);

/** No other test is given it, so it stays free while nothing listens on it. */
export async function ownPort(): Promise<number> {
  for (let tries = 0; tries < PORTS_A_WORKER; tries++) {
    const port = FIRST + (taken++ % PORTS_A_WORKER);
    const probe = createServer().listen(port, '127.0.0.1');
    if (!(await once(probe, 'listening').catch(() => false))) continue;
    await once(probe.close(), 'close');
    return port;
  }
  throw new Error(`The ${PORTS_A_WORKER} ports from ${FIRST} on are all in use`);
}
