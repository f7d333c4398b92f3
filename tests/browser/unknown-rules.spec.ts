// A room that a newer server played under rules that this one does not have.
import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { test } from './fixtures';
import { BINARY } from './server';
import { train } from './shunt-play';

test.use({ provoked: /ERR_CONNECTION_(REFUSED|RESET)|status of 4\d\d/ });

test('unknown rules are named, in place of the reconnection notice', async ({ visit, server }) => {
  const page = await visit('/play/shunt');
  await train(page);
  await server.kill();
  // A backup is one file with no checksum, in which the version can be changed in place.
  const { dataDir } = server;
  const command = ['backup', '-', '--data-dir', dataDir];
  const backup = execFileSync(BINARY, command, { encoding: 'latin1', stdio: 'pipe' });
  expect(backup).toContain('"rules":1');
  for (const file of readdirSync(dataDir)) rmSync(join(dataDir, file), { recursive: true });
  writeFileSync(join(dataDir, 'tablee.db'), backup.replaceAll('"rules":1', '"rules":7'), 'latin1');
  await server.start();

  await expect(page.getByRole('heading', { name: 'A game from another version' })).toBeVisible();
  await expect(page.getByText('does not know (version 7)')).toBeVisible();
  await expect(page.getByText('Reconnecting')).toBeHidden();
});
