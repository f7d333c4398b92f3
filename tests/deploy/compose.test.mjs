// What each version of Compose makes of the compose files.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import { composeVersions, project, runCompose, windowsCheckout } from './checkout.mjs';

const oneNode = windowsCheckout();
const twoNodes = join(oneNode, 'deploy/two-nodes');
const https = ['TABLEE_DOMAIN=https://Example.org/', 'COMPOSE_PROFILES=https'];
const password = 'POSTGRES_PASSWORD=abc123';

const published = ({ ports }) =>
  ports.map((port) => `${port.host_ip ?? '*'}:${port.published}/${port.protocol}`);

function assertLogsAreBounded({ services }) {
  for (const { logging } of Object.values(services)) {
    assert.equal(logging.driver, 'json-file', 'the driver that Docker and Podman both have');
    assert.match(logging.options['max-size'], /^\d+m$/);
  }
}

for (const version of composeVersions) {
  test(`${version}: with no .env, the server alone, on the volume that holds the games`, () => {
    const { services, volumes, networks } = project(oneNode, [], version);
    assert.deepEqual(Object.keys(services), ['tablee']);
    assert.deepEqual(published(services.tablee), ['*:8080/tcp']);
    assert.equal(volumes.data.name, 'tablee_data');
    assert.ok(!networks.default.enable_ipv6);
  });

  test(`${version}: with a domain, Caddy is the only way in, over TCP and UDP`, () => {
    const started = project(oneNode, [...https, 'TABLEE_ROOM_KEY=secret'], version);
    const { tablee, caddy } = started.services;
    assert.deepEqual(published(tablee), ['127.0.0.1:8080/tcp']);
    assert.deepEqual(published(caddy), ['*:80/tcp', '*:443/tcp', '*:443/udp']);
    assert.equal(tablee.environment.TABLEE_TRUSTED_PROXY, caddy.networks.default.ipv4_address);
    const proxies = tablee.environment.TABLEE_COMPOSE_PROXIES.split(',');
    assert.ok(proxies.includes(`https=${caddy.networks.default.ipv4_address}`));
    assert.equal(tablee.environment.TABLEE_ROOM_KEY, 'secret');
    assert.ok(!started.networks.default.enable_ipv6);
    assertLogsAreBounded(started);
  });

  test(`${version}: the share profile adds a tunnel that publishes no port`, () => {
    const started = project(oneNode, ['COMPOSE_PROFILES=share'], version);
    const { tablee, tunnel } = started.services;
    assert.deepEqual(Object.keys(started.services).sort(), ['tablee', 'tunnel']);
    const address = tunnel.networks.default.ipv4_address;
    const port = tunnel.command[tunnel.command.indexOf('--metrics') + 1].split(':')[1];
    assert.equal(tablee.environment.TABLEE_TUNNEL, `http://${address}:${port}`);
    assert.ok(tablee.environment.TABLEE_COMPOSE_PROXIES.split(',').includes(`share=${address}`));
    assert.equal(tunnel.ports, undefined);
    assertLogsAreBounded(started);
  });

  test(`${version}: two nodes need a password, and take a domain`, () => {
    assert.match(runCompose(twoNodes, [], version).stderr, /POSTGRES_PASSWORD.*\.env/);
    const started = project(twoNodes, [password], version);
    const { node1, balancer } = started.services;
    assert.equal(node1.environment.TABLEE_DATABASE_URL, 'postgres://tablee:abc123@postgres/tablee');
    assert.deepEqual(published(balancer), ['*:80/tcp', '*:443/tcp', '*:443/udp']);
    assertLogsAreBounded(started);
  });

  test(`${version}: IPv6 is added to the network, and changes nothing else on it`, () => {
    for (const [folder, lines, file] of [
      [oneNode, https, 'deploy/ipv6.yml'],
      [twoNodes, [password], '../ipv6.yml'],
    ]) {
      const without = project(folder, lines, version).networks.default;
      const added = project(folder, [...lines, `COMPOSE_FILE=docker-compose.yml:${file}`], version);
      assert.deepEqual(added.networks.default, { ...without, enable_ipv6: true });
    }
  });
}
