// Caddy's container: its command, files and variables as Compose gives them, with a real Caddy.
import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { test } from 'node:test';
import { project, temporaryFolder, windowsCheckout } from './checkout.mjs';

const oneNode = windowsCheckout();
const twoNodes = join(oneNode, 'deploy/two-nodes');

// Caddy must not ask for a certificate or take port 80, so `run` prints what it would serve, and
// `respond` listens on loopback.
const bin = temporaryFolder();
const caddy = join(process.env.DEPLOY_TOOLS, 'newest/bin/caddy');
const wrapper = `#!/bin/sh
if [ "$1" = run ]; then shift; exec '${caddy}' adapt "$@"; fi
[ "$1 $2 $3" = 'respond --listen :80' ] || exit 1
shift 3
exec '${caddy}' respond --listen 127.0.0.1:0 "$@"
`;
writeFileSync(join(bin, 'caddy'), wrapper, { mode: 0o755 });

/** The arguments of `spawn` that run a service's command outside a container. */
function commandOf({ command, volumes, environment }) {
  const [program, ...args] = command.map(
    (word) => volumes.find(({ target }) => target === word)?.source ?? word,
  );
  const env = { ...environment, PATH: `${bin}:/usr/bin:/bin`, HOME: bin };
  return [program, args, { env, encoding: 'utf8' }];
}

function served(service) {
  const { status, stdout, stderr } = spawnSync(...commandOf(service));
  assert.equal(status, 0, stderr);
  const { listen, routes } = JSON.parse(stdout).apps.http.servers.srv0;
  // A path in the site's address shows as a route that matches it.
  assert.doesNotMatch(stdout, /"path":\["\/(?!nodes\/)/);
  return { listen, hosts: routes[0].match?.[0].host };
}

for (const domain of [
  'example.org',
  'https://example.org/',
  'HTTP://Example.org',
  'example.org/',
  'https://example.org/?from=mail#top',
  '" example.org "',
]) {
  test(`TABLEE_DOMAIN=${domain} serves the whole domain over HTTPS`, () => {
    const lines = [`TABLEE_DOMAIN=${domain}`, 'COMPOSE_PROFILES=https', 'POSTGRES_PASSWORD=a'];
    const whole = { listen: [':443'], hosts: ['example.org'] };
    assert.deepEqual(served(project(oneNode, lines).services.caddy), whole);
    assert.deepEqual(served(project(twoNodes, lines).services.balancer), whole);
  });
}

test('two nodes with no domain are served over plain HTTP', () => {
  const { balancer } = project(twoNodes, ['POSTGRES_PASSWORD=a']).services;
  assert.deepEqual(served(balancer).listen, [':80']);
});

test('the profile with no domain names the line to add, in the log and on the page', async (t) => {
  const child = spawn(...commandOf(project(oneNode, ['COMPOSE_PROFILES=https']).services.caddy));
  t.after(() => child.kill());
  const signal = AbortSignal.timeout(30_000);
  const firstLine = async (input) => (await once(createInterface({ input }), 'line', { signal }))[0];
  const [logged, printed] = await Promise.all([firstLine(child.stderr), firstLine(child.stdout)]);
  assert.match(logged, /TABLEE_DOMAIN=.* to \.env/);
  const page = await fetch(`http://${printed.match(/127\.0\.0\.1:\d+/)[0]}/`, { signal });
  assert.equal(page.status, 503);
  assert.equal(await page.text(), logged);
});
