// Brings a game of Quantum Cat to the point where the mice can afford their powers.
import { expect, type Page } from '@playwright/test';
import { approach, cellsWith, pickToken, press, prompt, receipted, taps } from './play';

/** The cat does nothing with its turn. */
export async function passCatTurn(cat: Page, mice: Page) {
  await pickToken(cat);
  await press(cat, 'End turn');
  await expect(prompt(mice)).toContainText('Your turn');
}

/** From the mice's turn, to a turn of theirs that has just begun and in which `enough` holds. */
export async function forage(cat: Page, mice: Page, enough: () => Promise<boolean>) {
  for (let round = 0; !(await enough()); round++) {
    expect(round, 'rounds spent looking for cheese').toBeLessThan(30);
    if ((await taps(mice, 'meal').count()) > 0) await taps(mice, 'meal').first().click();
    else {
      const walkers = taps(mice, 'select');
      await walkers.nth(round % (await walkers.count())).click();
      await approach(mice, await cellsWith(mice, /cheese/), 'wall');
    }
    await receipted(mice);
    await press(mice, 'End turn');
    await passCatTurn(cat, mice);
  }
}

export const bank = async (mice: Page) => Number(await mice.locator('.qc-bank b').innerText());
