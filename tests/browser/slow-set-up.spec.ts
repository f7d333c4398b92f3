// Setting up Quantum Cat when a turn may take days.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, prompt, sitDown } from './play';
import { invitation } from './remote-games';
import { confirm, host } from './seating';

test('a slow game is set up instantly, unless the host chose otherwise', async ({
  visit,
  takeOver,
  server,
}) => {
  const zoe = await visit('/', PHONE);
  const max = await visit(await host(zoe, 'Zoé', '3 days a turn'), PHONE);
  await expect(max.locator('.tags')).toContainText('Instant set-up');
  await sitDown(max, 'Max');
  await expect(prompt(max)).toContainText('hiding place');
  await expect(button(max, 'Quick set-up')).toHaveCount(0);
  await cell(zoe, 'd4').tap();
  await expect(prompt(zoe)).toContainText('Pick a paw token');
  await expect(max.locator('[data-cell][aria-label*="cheese"]')).toHaveCount(9);

  const ida = await takeOver(await invitation(server, { options: {} }, 'Ida'), PHONE);
  const room = ida.url();
  const instant = ida.getByRole('checkbox', { name: 'Instant set-up' });
  const clock = ida.getByRole('combobox', { name: 'Clock' });
  await button(ida, 'Change the game or options').click();
  await clock.selectOption('3 days a turn');
  await expect(instant).toBeChecked();
  await ida.getByLabel('Tunnelling').check();
  await clock.selectOption('No clock');
  await expect(instant).not.toBeChecked();
  await clock.selectOption('3 days a turn');
  await instant.uncheck();
  await expectAccessible(ida);
  await confirm(ida, 'Save');
  await expect(ida.locator('.tags li')).toHaveText(['Tunnelling', '3 days a turn']);
  await button(ida, 'Change the game or options').click();
  await clock.selectOption('7 days a turn');
  await expect(instant).not.toBeChecked();
  await confirm(ida, 'Save');
  await expect(ida.locator('.tags li')).toHaveText(['Tunnelling', '7 days a turn']);

  // Ida asks once for a quick set-up and leaves. It places her first cheese when she returns.
  await max.goto(room);
  await button(max, 'Sit down and play').click();
  await button(ida, 'Quick set-up').click();
  await expect(prompt(max)).toContainText('Put a mouse');
  await ida.goto('about:blank');
  for (const corner of ['a1', 'a9', 'i1', 'i9']) {
    await cell(max, corner).tap();
    await expect(cell(max, corner)).not.toHaveAttribute('data-tap');
  }
  await expect(prompt(max)).toContainText('Ida to play');
  await ida.goto(room);
  await expect(prompt(max)).toContainText('Put cheese 2 of 9');
  await expect(button(ida, 'Quick set-up')).toHaveAttribute('aria-pressed', 'true');
});
