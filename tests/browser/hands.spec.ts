// Checks hands.ts, which a new Playwright could bypass without any other test failing.
import { expect } from '@playwright/test';
import { PHONE, test } from './fixtures';

test('a click or a tap hovers first, and stays down as a hand does', async ({ visit }) => {
  const page = await visit('/', PHONE);
  const heading = page.getByRole('heading', { level: 1 });
  for (const gesture of ['click', 'tap'] as const) {
    await page.mouse.move(0, 0);
    const heard = await heading.evaluateHandle((element) => {
      const times: Record<string, number> = {};
      for (const type of ['pointerenter', 'pointerdown', 'pointerup'])
        element.addEventListener(type, (event) => {
          times[type] = event.timeStamp;
        });
      return times;
    });
    await heading[gesture]();
    const { pointerenter, pointerdown = 0, pointerup = 0 } = await heard.jsonValue();
    expect(pointerenter).toBeLessThanOrEqual(pointerdown);
    expect(pointerup - pointerdown, gesture).toBeGreaterThan(80);
  }
});
