// What a player does, by clicking, knowing only what the page shows.
import { expect, type Page } from '@playwright/test';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const cell = (page: Page, name: string) => page.locator(`[data-cell="${name}"]`);
export const piece = (page: Page, name: string) => page.locator(`[data-piece="${name}"]`);
export const taps = (page: Page, kind: string) => page.locator(`[data-tap="${kind}"]`);
export const prompt = (page: Page) => page.locator('.qc-prompt');
export const receipted = (page: Page) => page.locator('[data-pending="false"]').waitFor();

/** A cell that only one mouse can reach, so that a tap asks nothing. Only such a cell has a price. */
export const ONE_MOUSES_MOVE = '[data-tap="move"][aria-label*=" point"]';

export async function press(page: Page, name: string | RegExp) {
  await button(page, name).click();
  await receipted(page);
}

/** From the home page. Answers the room's address. */
export async function hostAsCat(page: Page, name: string, cloud = true): Promise<string> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Create a private room').click();
  await page.getByLabel('The cat', { exact: true }).check();
  await page.getByText('More options').click();
  await page.getByLabel('Maze number').fill('7');
  await page.getByLabel('The cloud').setChecked(cloud);
  await button(page, 'Create the room').click();
  await expect(page.getByLabel('Invite link', { exact: true })).toHaveValue(/\/r\/\w{12}$/);
  return page.url();
}

export async function sitDown(page: Page, name: string) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Sit down and play').click();
}

export const finish = (page: Page) => button(page, /^(Pass|End turn)/);
/** The button that confirms the cat's move with the smallest token that will do. */
export const proposed = (cat: Page) => cat.locator('.qc-token.primary');

/** Ends the turn as it stands. A cat that has not moved confirms its smallest token too. */
export async function endTurn(page: Page) {
  await expect(prompt(page)).toContainText('Your turn');
  const isCats = await page.locator('[data-cell][aria-label*="with the"]').count();
  await finish(page).click();
  if (isCats) await proposed(page).click();
  await receipted(page);
}

/** Lifts a tile and turns it, which is still only a preview. */
export async function preview(page: Page, tile: string, way: 'Clockwise' | 'Anticlockwise') {
  await button(page, 'Rotate').click();
  await button(page, `The ${tile} tile`).click();
  await button(page, way).click();
}

/** Each cell's label, as a screen reader hears it. */
export async function labels(page: Page): Promise<Map<string, string>> {
  const all = await page
    .locator('[data-cell]')
    .evaluateAll((cells) => cells.map((it) => it.ariaLabel ?? ''));
  return new Map(all.map((label) => [label.slice(0, 2), label]));
}

export const STEPS = { north: [0, 1], south: [0, -1], east: [1, 0], west: [-1, 0] };

/** The offered move that ends nearest to a goal, going round whatever `blocks`. */
export function nearestMove(board: Map<string, string>, goals: string[], blocks: string) {
  const nearestFirst = new Set(goals);
  for (const name of nearestFirst) {
    const label = board.get(name) ?? '';
    if (label.includes('move here')) return name;
    for (const [way, [x, y]] of Object.entries(STEPS)) {
      const next = String.fromCharCode(name.charCodeAt(0) + x, name.charCodeAt(1) + y);
      if (board.has(next) && !label.match(`(${blocks}) to the ${way}`)) nearestFirst.add(next);
    }
  }
}

export async function approach(page: Page, goals: string[], blocks: string) {
  const name = nearestMove(await labels(page), goals, blocks);
  if (!name) return;
  await cell(page, name).click();
  // If several mice can get there, the page asks which.
  if (await prompt(page).getByText('Which mouse?').isVisible())
    await prompt(page).getByRole('button').first().click();
  await receipted(page);
}

export async function cellsWith(page: Page, what: RegExp): Promise<string[]> {
  return [...(await labels(page))].filter(([, label]) => what.test(label)).map(([name]) => name);
}

export const MICE = /Mee|Kémorty|Golott|RatBien|Schrödinger/;

/** A whole turn of a cat that goes for the nearest mouse. */
export async function hunt(cat: Page) {
  await expect(prompt(cat)).toContainText('Your turn');
  await approach(cat, await cellsWith(cat, MICE), 'wall|hole');
  await proposed(cat).click();
  await receipted(cat);
}

/** From the home page, against the computer, on a side that chance picks. */
export async function playComputer(page: Page, box: string) {
  const card = page.getByRole('article', { name: box });
  if (box === 'Boucles') await card.getByRole('button', { name: 'Duel' }).click();
  await card.getByRole('button', { name: 'Play the computer' }).click();
}

/** Waits until it is this player's turn, and answers false if the game ends first. */
export async function myTurn(page: Page): Promise<boolean> {
  await page.locator('.qc-prompt.mine, .qc-ending').waitFor();
  return prompt(page).isVisible();
}

/** Through the top bar's menu. A solo game calls it giving up. */
export async function resign(page: Page) {
  await button(page, 'Menu').click();
  await button(page, /^(Resign|Give up)$/).click();
  await page
    .getByRole('dialog')
    .last()
    .getByRole('button', { name: /^(Resign|Give up)$/ })
    .click();
}
