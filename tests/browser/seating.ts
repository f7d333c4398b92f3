// What a visitor does around the table: opening a room, sitting down, and using the menu.
import { expect, type Page } from '@playwright/test';
import { button, sitDown } from './play';

export const box = (page: Page, title: string) => page.getByRole('article', { name: title });
export const dialog = (page: Page) => page.getByRole('dialog').last();
export const badge = (page: Page, seat: string) => page.locator(`.badge[data-seat="${seat}"]`);
export const goHome = (page: Page) => page.getByRole('link', { name: 'Tablée' }).click();
export const rows = (page: Page, list: string) =>
  page.getByRole('region', { name: list }).getByRole('listitem');

export async function fromMenu(page: Page, name: string) {
  await button(page, 'Menu').click();
  await page.locator('.menu-items').getByText(name, { exact: true }).click();
}

export async function fromMore(page: Page, title: string, name: string) {
  await box(page, title)
    .getByRole('button', { name: /and more$|^Duel$/ })
    .click();
  await dialog(page).getByRole('button', { name }).click();
}

export async function fromPuzzles(page: Page, name: string) {
  await button(page, 'Puzzles').click();
  await dialog(page).getByRole('button', { name }).click();
}

export async function confirm(page: Page, name: string) {
  await dialog(page).getByRole('button', { name, exact: true }).click();
}

export async function resign(page: Page) {
  await fromMenu(page, 'Resign');
  await confirm(page, 'Resign');
}

/** From the home page, as the cat, who moves first. Answers the room's address. */
export async function host(page: Page, name: string, clock?: string): Promise<string> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create a private room').click();
  await page.getByLabel('The cat', { exact: true }).check();
  if (clock) {
    await page.getByText('More options').click();
    await page.getByLabel('All clocks').selectOption(clock);
  }
  await button(page, 'Create the room').click();
  await expect(page.getByRole('heading', { name: 'Invite a friend' })).toBeVisible();
  return page.url();
}

/** Zoé has the cat and the move, and Max the mice. */
export async function startGame(zoe: Page, max: Page, clock?: string): Promise<string> {
  const room = await host(zoe, 'Zoé', clock);
  await max.goto(room);
  await sitDown(max, 'Max');
  for (const page of [zoe, max]) await page.locator('.qc-table').waitFor();
  return room;
}
