#!/usr/bin/env node
// Stands in for a quick tunnel, on loopback: it answers on the metrics port as cloudflared does,
// and proxies HTTP and sockets under a new address at each start.
//
// Files in $STAND_IN steer it. With `key.pem` and `cert.pem` it speaks TLS. While `offline` is there
// it is not ready. If `fatal` is there it says those words and ends. It writes `pid`.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const http = require('node:http');
const https = require('node:https');
const { connect } = require('node:net');
const { join } = require('node:path');
const { parseArgs } = require('node:util');

const text = { type: 'string' };
const { values } = parseArgs({
  allowPositionals: true,
  options: { url: text, metrics: text, protocol: text, 'no-autoupdate': { type: 'boolean' } },
});
const file = (name) => join(process.env.STAND_IN, name);
const origin = new URL(values.url);

writeFileSync(file('pid'), String(process.pid));
console.error('2027-01-01T00:00:00Z INF Our terms are at https://terms.invalid/');
if (existsSync(file('fatal'))) {
  console.error(readFileSync(file('fatal'), 'utf8'));
  process.exit(1);
}

/** All its visitors are on loopback, so a test says where each one seems to be. */
function forwarded({ headers }) {
  const visitor = headers['x-stand-in-visitor'] ?? '203.0.113.7';
  return {
    ...headers,
    'cf-connecting-ip': visitor,
    'x-forwarded-for': [headers['x-forwarded-for'], visitor].filter(Boolean).join(','),
    'x-forwarded-proto': 'https',
  };
}

const edge = existsSync(file('key.pem'))
  ? https.createServer({ key: readFileSync(file('key.pem')), cert: readFileSync(file('cert.pem')) })
  : http.createServer();

edge.on('request', (request, response) => {
  const { method, url: path } = request;
  const onward = http.request(origin, { method, path, headers: forwarded(request) }, (answer) =>
    answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  request.pipe(onward.on('error', () => response.destroy()));
});

edge.on('upgrade', (request, near) => {
  const far = connect(origin.port, origin.hostname);
  const lines = Object.entries(forwarded(request)).map(([name, value]) => `${name}: ${value}\r\n`);
  far.write(`GET ${request.url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  near.on('error', () => far.destroy()).pipe(far);
  far.on('error', () => near.destroy()).pipe(near);
});

edge.listen(0, '127.0.0.1', () => {
  const metrics = new URL(`http://${values.metrics}`);
  const answer = ({ url }, response) => {
    response.statusCode = url === '/ready' && existsSync(file('offline')) ? 503 : 200;
    response.end(JSON.stringify({ hostname: `tablee.test:${edge.address().port}` }));
  };
  http.createServer(answer).listen(metrics.port, metrics.hostname);
});

const parent = process.ppid;
setInterval(() => process.ppid === parent || process.exit(), 2000);
