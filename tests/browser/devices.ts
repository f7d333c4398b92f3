// What a person does about their players and devices, and what a test checks of them.
import { expect, type Page } from '@playwright/test';
import { button } from './play';
import { confirm, dialog, fromMenu } from './seating';

export const nameField = (page: Page) => page.getByLabel('Your name');
export const myGames = (page: Page) =>
  page.getByRole('region', { name: /My games|Waiting for you/ }).getByRole('link');
export const unlinked = (page: Page) =>
  page.getByText('This device is no longer linked', { exact: true });
export const listedPlayers = (page: Page) => page.locator('.device-players bdi');

/** At Quantum Cat's table, only a seated player has a side marked as theirs. */
export async function expectSeated(page: Page) {
  await expect(page.locator('.qc-name > small')).toHaveText('you');
}

/** A list that gains an entry each time that this browser creates a player. */
export function signUps(page: Page): string[] {
  const made: string[] = [];
  page.context().on('request', (request) => {
    if (request.url().endsWith('/api/players')) made.push(String(request.postData()));
  });
  return made;
}

/** Leaves the dialog open. */
export async function privateLink(page: Page): Promise<string> {
  await fromMenu(page, 'Link a device');
  await button(page, 'Make a private link').click();
  const field = page.getByLabel('Private link', { exact: true });
  await expect(field).toHaveValue(/#link=\w{12}$/);
  return field.inputValue();
}

/** The dialog shrinks when it learns that its link is used, which moves its button. */
export async function closeUsedLink(page: Page) {
  await expect(dialog(page)).toContainText('lets nobody else in');
  await confirm(page, 'Close');
}

/** With a private link on offer. */
export async function playAs(page: Page, name: string) {
  await button(page, `Play as ${name}`).click();
  await expect(dialog(page)).toBeHidden();
}

export async function addPlayer(page: Page, name: string) {
  await button(page, 'Menu').click();
  await page
    .locator('.menu-items')
    .getByText(/Add a player|Switch player/)
    .click();
  await page.getByLabel('New player’s name').fill(name);
  await page.keyboard.press('Enter');
  await expect(dialog(page)).toBeHidden();
}

/** Into the dialog, which is open. */
export async function typeCode(page: Page, code: string) {
  await page.getByLabel('Its code, or the link').fill(code);
  await page.keyboard.press('Enter');
}
