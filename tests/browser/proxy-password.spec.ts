// Playing through nginx when it asks for a password.
import { expect } from '@playwright/test';
import { expectSeated } from './devices';
import { test as base } from './fixtures';
import { HOST, ProxiedServer } from './nginx';
import { startGame } from './seating';

const LOGIN = { username: 'family', password: 'sesame' };

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const proxied = new ProxiedServer('http', LOGIN);
    try {
      await proxied.start();
      await use(proxied);
    } finally {
      await proxied.remove();
    }
  },
});

test('a seat is taken and kept behind the password, typed or in the address', async ({
  visit,
  server,
  request,
}) => {
  expect((await request.get(`${server.origin.replace(HOST, '127.0.0.1')}/games/`)).status()).toBe(
    401,
  );
  const zoe = await visit(`${server.origin.replace('//', '//family:sesame@')}/games/`);
  const max = await visit('/games/', { httpCredentials: LOGIN });
  expect(await startGame(zoe, max)).not.toContain(LOGIN.password);
  await expectSeated(zoe);
  await max.evaluate(() => localStorage.clear());
  await max.reload();
  await expectSeated(max);
});
