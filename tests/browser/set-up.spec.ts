// Making a room for Quantum Cat: its clock, and who lays the table.
import { expect } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, cell, prompt, sitDown, taps } from './play';
import { invitation } from './remote-games';
import { confirm, dialog } from './seating';

test('three clocks are offered, and the page lays the table by itself', async ({ visit }) => {
  const zoe = await visit('/', PHONE);
  await button(zoe, 'Create a private room').tap();
  await zoe.getByLabel('The cat', { exact: true }).check();
  await expect(zoe.getByRole('group', { name: 'Clock' }).getByRole('radio')).toHaveCount(3);
  await expect(dialog(zoe).getByRole('checkbox')).toHaveCount(0);
  await zoe.getByRole('radio', { name: '3 days a turn' }).check();
  await button(zoe, 'Create the room').tap();
  await expect(zoe.locator('.tags li')).toHaveText(['3 days a turn']);

  const max = await visit(zoe.url(), PHONE);
  await sitDown(max, 'Max');
  await expect(prompt(max)).toContainText('hiding place');
  await cell(zoe, 'd4').tap();
  await expect(prompt(zoe)).toContainText('Tap where Milton goes');
  await expect(max.locator('[data-cell][aria-label*="cheese"]')).toHaveCount(9);
});

test('a host may choose to set up by hand', async ({ visit, takeOver, server }) => {
  const host = await invitation(server, { options: { setup: 'instant' } }, 'Ida');
  const ida = await takeOver(host, PHONE);
  await button(ida, 'Change the game or options').click();
  await ida.getByText('More options').click();
  await ida.getByRole('combobox', { name: 'All clocks' }).selectOption('7 days a turn');
  await ida.getByLabel('Set up by hand').check();
  await expectAccessible(ida);
  await confirm(ida, 'Save');
  await expect(ida.locator('.tags li')).toHaveText(['Set up by hand', '7 days a turn']);

  const max = await visit(ida.url(), PHONE);
  await button(max, 'Sit down and play').click();
  await cell(ida, 'e5').tap();
  await expect(prompt(max)).toContainText('Put a mouse');
  for (const corner of ['a1', 'a9', 'i1', 'i9']) {
    await cell(max, corner).tap();
    await expect(cell(max, corner)).toHaveAccessibleName(/Mee|Kémorty|Golott|RatBien,|RatBien$/);
  }
  await taps(ida, 'place').first().tap();
  await expect(prompt(max)).toContainText('Put cheese 2 of 9');
});
