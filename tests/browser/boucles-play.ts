// What a Boucles player does, by clicking, knowing only what the page shows.
import { expect, type Page } from '@playwright/test';
import { button, cell, press, receipted } from './play';

export const figure = (page: Page, name: string) => page.locator(`[data-figure="${name}"] dd`);
export const line = (page: Page) => page.locator('.bc-prompt');
export const ending = (page: Page) => page.locator('.bc-ending');

export async function tap(page: Page, ...cells: string[]) {
  for (const name of cells) await cell(page, name).click();
  await receipted(page);
}

/** The first tap picks the piece. */
export const turn = (page: Page, name: string, turns = 1) =>
  tap(page, ...Array(turns + 1).fill(name));

export async function expectLoops(page: Page, lengths: number[]) {
  const shown = async () =>
    (await page.locator('.bc-loops button').allTextContents()).map(Number).sort((a, b) => b - a);
  await expect.poll(shown).toEqual(lengths);
}

export async function followHint(page: Page) {
  await press(page, 'Hint');
  await expect(line(page)).toContainText('Where to look:');
  await button(page, 'The move').click();
  await expect(line(page)).toContainText('Hint:');
  const hint = await line(page).innerText();
  const [a = '', b] = hint.match(/[a-f][1-6]/g) ?? [];
  if (b) await tap(page, a, b);
  else await turn(page, a, ['once', 'twice', 'three'].findIndex((word) => hint.includes(word)) + 1);
}

/** From the home page. Answers the room's address. */
export async function hostDuel(page: Page, name: string): Promise<string> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Duel').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Create a private room' }).click();
  await page.getByLabel('Gold', { exact: true }).check();
  await button(page, 'Create the room').click();
  await page.waitForURL(/\/r\/\w{12}$/);
  return page.url();
}

/** What the ghost on the board promises each player. */
export const promised = (page: Page) =>
  page
    .locator('.bc-scores li')
    .evaluateAll((cards) => cards.map((card) => Number(card.querySelector('i')?.textContent ?? 0)));

export const scores = async (page: Page) =>
  (await page.locator('[data-score]').allTextContents()).map(Number);
