// The real server, with the variables that Compose gives its container.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { project, temporaryFolder, windowsCheckout } from './checkout.mjs';

const oneNode = windowsCheckout();
const twoNodes = join(oneNode, 'deploy/two-nodes');
const domain = 'TABLEE_DOMAIN=https://Example.org/';
const profile = 'COMPOSE_PROFILES=https';

/** Starts and stops the server, and gives what it printed and its warnings about variables. */
async function start({ environment }) {
  const env = { ...environment, TABLEE_DATABASE_URL: '' };
  const args = ['--listen', '127.0.0.1:0', '--data-dir', temporaryFolder()];
  const server = spawn(process.env.TABLEE_BIN, args, { env, timeout: 30_000 });
  const ended = Promise.all([text(server.stderr), once(server, 'close')]);
  let printed = '';
  for await (const chunk of server.stdout) {
    printed += chunk;
    server.kill();
  }
  const [log] = await ended;
  assert.match(printed, /ready/, log);
  return { printed, warnings: log.split('\n').filter((line) => /WARN.*TABLEE_/.test(line)) };
}

const startWith = (...lines) => start(project(oneNode, lines).services.tablee);

test('with no .env, nothing is warned of', async () => {
  assert.deepEqual((await startWith()).warnings, []);
});

test('a pasted domain becomes the public URL, on one node and on two', async () => {
  for (const { printed, warnings } of [
    await startWith(domain, profile),
    await startWith(domain, profile, 'TABLEE_PORT=127.0.0.1:9000'),
    await start(project(twoNodes, [domain, 'POSTGRES_PASSWORD=a']).services.node1),
  ]) {
    assert.match(printed, /\shttps:\/\/example\.org\/\s/);
    assert.deepEqual(warnings, []);
  }
});

test('a domain without the profile names the line to add', async () => {
  const { printed, warnings } = await startWith(domain);
  assert.match(warnings.join(), /COMPOSE_PROFILES=https/);
  assert.doesNotMatch(printed, /from anywhere/);
});

test('a port that opens plain HTTP beside HTTPS names the line to change', async () => {
  const { warnings } = await startWith(domain, profile, 'TABLEE_PORT=9000');
  assert.match(warnings.join(), /TABLEE_PORT=9000/);
});

test('the log names the port that is published', async () => {
  const node = project(twoNodes, ['POSTGRES_PASSWORD=a']).services.node1;
  assert.match((await startWith('TABLEE_PORT=9000')).printed, /127\.0\.0\.1:9000\s/);
  assert.match((await start(node)).printed, /127\.0\.0\.1:80\s/);
  assert.doesNotMatch((await startWith(domain, profile)).printed, /http:/);
});
