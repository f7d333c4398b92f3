// Holds a page, as it stands, to WCAG 2.2 AA in both themes.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** A theme changes only colours, and no other rule looks at them. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

function faultsUnder(page: Page, rules: string[]): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
    const { theme } = document.documentElement.dataset;
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id} in the ${theme} theme at ${node.target}: ${node.failureSummary}`),
    );
  }, rules);
}

/** Leaves the page in its other theme, which saves drawing it a third time. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${AXE};0`);
  const root = page.locator('html');
  const other = (await root.getAttribute('data-theme')) === 'dark' ? 'light' : 'dark';
  const faults = await faultsUnder(page, WCAG_22_AA);
  await page.emulateMedia({ colorScheme: other });
  await expect(root).toHaveAttribute('data-theme', other);
  return [...faults, ...(await faultsUnder(page, COLOUR_RULES))];
}

export async function expectAccessible(page: Page): Promise<void> {
  expect(await accessibilityFaults(page)).toEqual([]);
}
