// What the page says of how the server is set up: private, backed up, or behind a faulty proxy.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { ProxiedServer } from './nginx';

test.use({
  provoked: /403|WebSocket/,
});

test('a private server asks a stranger for its key, and lets a guest play the daily', async ({
  visit,
  server,
  request,
}) => {
  await server.restart('--private', '--room-key', 'sésame');
  const owner = await visit('/', PHONE);
  await expect(owner.getByText('This server is private.')).toBeVisible();
  await expectAccessible(owner);
  await owner.getByRole('button', { name: 'I have the key' }).press('Enter');
  await owner.getByLabel('Server key').fill('sesame');
  await owner.keyboard.press('Enter');
  await expect(owner.getByText('That is not the key.')).toBeVisible();
  await owner.getByLabel('Server key').fill('sésame');
  await owner.keyboard.press('Enter');
  await expect(owner.getByText('This server is private.')).toBeHidden();

  const guest = await visit('/play/shunt?daily=true');
  await expect(guest.getByLabel('Server key')).toBeVisible();
  const post = async (path: string, data: object, token = '') => {
    const headers = { authorization: `Bearer ${token}` };
    return (await request.post(`${server.origin}/api/${path}`, { data, headers })).json();
  };
  const { token } = await post('players', {});
  const { room } = await post('rooms', { game: 'boucles_duel', key: 'sésame' }, token);
  await guest.goto(`${server.origin}/r/${room}`);
  await expect(guest.locator('.seat').first()).toBeVisible();
  await guest.goto(`${server.origin}/play/shunt?daily=true`);
  await expect(guest.locator('.sh-places')).toBeVisible();
});

test('the settings say how long deleted data stays in backups', async ({ visit, server }) => {
  const page = await visit('/settings');
  await expect(page.getByText('the last 7 days')).toBeVisible();
  await server.restartAndReload(page, '--keep-backups', '0');
  await expect(page.getByText('Whoever runs the server may keep backups')).toBeVisible();
});

const behindFaultyProxy = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const proxied = new ProxiedServer('http');
    proxied.mistakes = {
      'proxy_set_header Upgrade $http_upgrade;': '',
      ' --trusted-proxy 127.0.0.1': '',
    };
    try {
      await proxied.start();
      await use(proxied);
    } finally {
      await proxied.remove();
    }
  },
});

behindFaultyProxy('a proxy that drops Upgrade, or is not trusted, is named', async ({ visit }) => {
  const page = await visit('/games/', PHONE);
  await expect(page.getByText('--trusted-proxy')).toBeVisible();
  await page.goto(new URL('play/shunt', page.url()).href);
  await expect(page.getByText('must pass on the Upgrade header')).toBeVisible();
  await expect(page.getByText('Your game is safe')).toBeHidden();
  await expectAccessible(page);
});
