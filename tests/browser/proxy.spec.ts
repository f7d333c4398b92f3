// Playing through nginx, on another port and under /games/.
import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { expect, type Page } from '@playwright/test';
import { test as base } from './fixtures';
import { HOST, ProxiedServer } from './nginx';
import {
  button,
  cell,
  finish,
  hostAsCat,
  piece,
  press,
  preview,
  prompt,
  receipted,
  sitDown,
  taps,
} from './play';

const NGINX_READ_TIMEOUT = 60_000;
const NEW_PLAYERS = { burst: 600, refillMillis: 3000 };

const test = base.extend<{ scheme: 'http' | 'https'; proxied: ProxiedServer }>({
  scheme: ['https', { option: true }],
  ignoreHTTPSErrors: true,
  proxied: async ({ scheme }, use) => {
    const proxied = new ProxiedServer(scheme);
    try {
      await proxied.start();
      await use(proxied);
    } finally {
      await proxied.remove();
    }
  },
  server: ({ proxied }, use) => use(proxied),
});

async function invite(page: Page): Promise<string> {
  const field = page.getByLabel('Invite link', { exact: true });
  await expect(field).toHaveValue(/^http/);
  return field.inputValue();
}

/** Walks without ending the turn, as a rotation allows. Answers the cell where the cat then is. */
async function step(cat: Page): Promise<string> {
  await preview(cat, 'north', 'Clockwise');
  await press(cat, 'Paw token 4');
  const target = String(await taps(cat, 'move').first().getAttribute('data-cell'));
  await cell(cat, target).click();
  await expect(piece(cat, 'cat')).toHaveAttribute('data-at', target);
  await receipted(cat);
  return target;
}

/** Posts from one of loopback's many addresses, and answers the status. */
async function post(url: string, localAddress: string, claimed: string): Promise<number> {
  const request = (url.startsWith('https') ? https : http).request(url, {
    method: 'POST',
    hostname: '127.0.0.1',
    localAddress,
    rejectUnauthorized: false,
    headers: { 'content-type': 'application/json', 'x-forwarded-for': claimed },
  });
  const [answer] = await once(request.end('{}'), 'response');
  return answer.resume().statusCode;
}

test('behind TLS and under a sub-path, friends invite, reload, think for long and play', async ({
  visit,
  server,
}) => {
  test.slow();
  const cat = await visit('/games');
  await hostAsCat(cat, 'Zoé');
  const link = await invite(cat);
  expect(link.slice(0, -12)).toBe(`${server.origin}/games/r/`);
  const mice = await visit(link);
  await sitDown(mice, 'Max');
  await cell(cat, 'e5').click();
  const target = await step(cat);

  await Promise.all([cat.reload(), mice.reload()]);
  await expect(piece(cat, 'cat')).toHaveAttribute('data-at', target);
  await mice.locator('.qc-table').waitFor();

  const redials: string[] = [];
  for (const page of [cat, mice]) page.on('websocket', (socket) => redials.push(socket.url()));
  // The wait is the subject: nginx's clock cannot be wound on. It takes no processor time.
  await cat.waitForTimeout(NGINX_READ_TIMEOUT + 10_000);
  await expect(piece(cat, 'cat')).toHaveAttribute('data-at', target);
  await finish(cat).click();
  await expect(prompt(mice)).toContainText('Your turn');
  expect(redials).toEqual([]);

  await mice.getByRole('link', { name: 'Tablée' }).click();
  await expect(mice).toHaveURL(`${server.origin}/games/`);
});

for (const way of ['through nginx', 'around nginx']) {
  test(`a forged X-Forwarded-For sent ${way} gets no more new players`, async ({ proxied }) => {
    const url = `${way === 'through nginx' ? proxied.origin : proxied.inner}/games/api/players`;
    const began = Date.now();
    let made = 0;
    let status = 201;
    while (status === 201 && made < 2 * NEW_PLAYERS.burst) {
      status = await post(url, '127.0.0.2', `2001:db8:${made}::1`);
      if (status === 201) made += 1;
    }
    const refilled = Math.ceil((Date.now() - began) / NEW_PLAYERS.refillMillis);

    expect(status).toBe(429);
    expect(made).toBeGreaterThanOrEqual(NEW_PLAYERS.burst);
    expect(made).toBeLessThanOrEqual(NEW_PLAYERS.burst + refilled);
    // Several, since an allowance shared with the forger could have regained one.
    const neighbours = [1, 2, 3].map(() => post(url, '127.0.0.3', '127.0.0.2'));
    expect(await Promise.all(neighbours)).toEqual([201, 201, 201]);
  });
}

test('a classroom of 35 on one address can all play at once', async ({ visit }) => {
  const page = await visit('/games/');
  const receipts = await page.evaluate(async () => {
    async function create(what: string, body: object, token = '') {
      const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
      const request = { method: 'POST', headers, body: JSON.stringify(body) };
      const answer = await fetch(`api/${what}`, request);
      if (!answer.ok) throw new Error(await answer.text());
      return answer.json();
    }
    async function pupil() {
      const { token } = await create('players', {});
      const { room } = await create('rooms', { game: 'shunt' }, token);
      const socket = new WebSocket(`wss://${location.host}/games/api/rooms/${room}/ws`);
      const send = (message: object) => socket.send(JSON.stringify(message));
      return new Promise((resolve) => {
        socket.onopen = () => send({ type: 'hello', token });
        socket.onclose = () => resolve('closed');
        socket.onmessage = ({ data }) => {
          const { type, code, seq, legal } = JSON.parse(data);
          if (type === 'error') resolve(code);
          else if (type === 'state' && seq === 0) send({ type: 'act', seq, action: legal[0] });
          else if (type === 'state') resolve(seq);
        };
      });
    }
    return Promise.all(Array.from({ length: 35 }, pupil));
  });
  expect(receipts).toEqual(Array(35).fill(1));
});

test('nginx does not pass on the routes between nodes', async ({ request, server }) => {
  const origin = server.origin.replace(HOST, '127.0.0.1');
  const answer = await request.post(`${origin}/games/nodes/commands`);
  expect(answer.status()).toBe(404);
  // The server marks every answer of its own.
  expect(answer.headers()).not.toHaveProperty('content-security-policy');
});

test.describe(() => {
  test.use({ scheme: 'http' });

  test('the invite is copied on an insecure origin', async ({ visit }) => {
    const host = await visit('/games/');
    expect(await host.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    await hostAsCat(host, 'Zoé');
    const link = await invite(host);
    await button(host, 'Copy').click();
    await expect(button(host, 'Copied')).toBeVisible();

    const message = await host.context().newPage();
    await message.setContent('<textarea></textarea>');
    await message.getByRole('textbox').press('ControlOrMeta+v');
    await expect(message.getByRole('textbox')).toHaveValue(link);
  });
});
