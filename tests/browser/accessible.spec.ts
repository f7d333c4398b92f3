// The check of accessibility can fail, each time that it looks at the same page.
import { expect } from '@playwright/test';
import { accessibilityFaults, expectAccessible } from './accessible';
import { test } from './fixtures';

test('faults that appear after a clean check are found', async ({ visit }) => {
  const page = await visit('/');
  await page.getByLabel('Your name').waitFor();
  await expectAccessible(page);
  await page.getByRole('main').evaluate((main) => {
    const faint = document.createElement('p');
    faint.textContent = 'Grey on grey';
    faint.style.cssText = 'color: #777; background: #888';
    main.prepend(faint, document.createElement('button'));
  });
  const faults = (await accessibilityFaults(page)).join('\n');
  expect(faults).toMatch(/^button-name/m);
  expect(faults).toMatch(/^color-contrast in the dark theme/m);
  expect(faults).toMatch(/^color-contrast in the light theme/m);
});
