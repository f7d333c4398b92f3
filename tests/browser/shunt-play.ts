// Plays Shunt through the page, reading the train as a screen reader would.
import { expect, type Locator, type Page } from '@playwright/test';

export function places(page: Page): Locator {
  return page.getByRole('toolbar').getByRole('button');
}

/** Each wagon's name, such as "gold red", from the locomotive on. */
export async function train(page: Page): Promise<string[]> {
  await expect(places(page)).toHaveCount(14);
  const labels = await places(page).evaluateAll((all) => all.map((place) => place.ariaLabel ?? ''));
  return labels.flatMap((label) => /^\d+, ((?:gold )?(?!free)\w+)/.exec(label)?.[1] ?? []);
}

/** Does something that plays one action, and waits for its receipt. */
export async function played(page: Page, gesture: () => Promise<void>): Promise<void> {
  const table = page.locator('.sh-table');
  const before = Number(await table.getAttribute('data-actions'));
  await gesture();
  await expect(table).toHaveAttribute('data-actions', String(before + 1));
}

/** A cut that ships or one that does not, as asked. Failing that, one that varies with the turn. */
export function chooseCut(wagons: string[], ship: boolean, turn: number): number {
  const colours = wagons.map((wagon) => wagon.replace('gold ', '').charAt(0));
  const cuts = colours.map((_, cut) => cut).slice(1);
  const fitting = cuts.filter((cut) => {
    const after = [...colours.slice(0, cut + 1).reverse(), ...colours.slice(cut + 1)];
    return /(.)\1\1/.test(after.join('')) === ship;
  });
  const choices = fitting.length > 0 ? fitting : cuts;
  return choices[turn % choices.length] ?? 0;
}

/** Taps until `done`: to score at first, then to fill the track. */
export async function tapUntil(page: Page, done: () => Promise<boolean>): Promise<void> {
  for (let turn = 0; !(await done()); turn++) {
    const scoreless = (await page.locator('.sh-total b').textContent()) === '0';
    const cut = chooseCut(await train(page), scoreless, turn);
    const target = cut ? places(page).nth(cut) : page.getByRole('button', { name: 'Call' });
    await played(page, () => target.tap());
  }
}
