// The guided first game, and the four rules panels.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { PHONE, test } from './fixtures';
import { button, myTurn, playComputer, press, prompt, receipted, taps } from './play';

const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });

/** All on the screen at once, one below the other. */
async function expectNothingCovered(page: Page) {
  let bottom = 0;
  for (const part of ['prompt', 'board', 'coach', 'supplies', 'strip', 'actions']) {
    const box = await page.locator(`.qc-${part}`).boundingBox();
    expect(box?.y, part).toBeGreaterThanOrEqual(bottom);
    bottom = Number(box?.y) + Number(box?.height);
  }
  expect(bottom).toBeLessThanOrEqual(PHONE.viewport.height);
}

test('the coach follows a first game on a phone, until it is dismissed', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await button(page, 'Learn to play').tap();
  await expect(coach(page)).toContainText('You are the mice!');
  await expectNothingCovered(page);
  await expectAccessible(page);
  await expect(prompt(page)).toContainText('Put a mouse');
  await taps(page, 'place').first().tap();
  await expect(coach(page)).toContainText('each of the four corners');
  await button(page, 'Quick set-up').tap();

  await expect(coach(page)).toContainText('Tap a mouse, then a numbered cell');
  await taps(page, 'select').first().tap();
  await page
    .getByRole('button', { name: /move here, 1 point/ })
    .first()
    .tap();
  await receipted(page);
  await expect(coach(page)).toContainText(/purple cloud|cheese is in reach/);
  await press(page, 'End turn');
  await myTurn(page);

  const told: string[] = [];
  while (await button(page, 'Next tip').isEnabled()) {
    told.push(await coach(page).innerText());
    await expectNothingCovered(page);
    await button(page, 'Next tip').tap();
  }
  expect(told.join()).toMatch(/Press Danger.*Press Rotate.*little doors/s);
  await page.reload();
  await expect(coach(page)).toContainText('Head for the cheese');

  await button(page, 'Dismiss the coach').tap();
  await page.reload();
  await expect(prompt(page)).toContainText('Your turn');
  await expect(coach(page)).toHaveCount(0);
});

const PANELS: [string, string, (page: Page) => Promise<unknown>][] = [
  ['Quantum Cat', 'citroncocojeu.com', (page) => playComputer(page, 'Quantum Cat')],
  ['the duel', 'Bernard Girette', (page) => playComputer(page, 'Boucles')],
  ['the solitaire', 'Bernard Girette', (page) => button(page, 'Classic solitaire').click()],
  ['Shunt', 'its author’s', (page) => button(page, 'Today’s yard').click()],
];

for (const [game, credit, start] of PANELS) {
  test(`the rules of ${game} open over the table, pictured and credited`, async ({ visit }) => {
    const page = await visit('/', PHONE);
    await start(page);
    await receipted(page);
    await button(page, 'Rules').click();
    const panel = page.getByRole('dialog');
    await expect(panel).toContainText(credit);
    await expect(panel).toContainText('House rule');
    await expect(panel.locator('.rulebook-picture svg').first()).toBeVisible();
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Rules')).toBeFocused();
  });
}
