// Shunt in a real browser: a whole game, a reload, the keyboard and fast play.
import { expect } from '@playwright/test';
import { PHONE, test } from './fixtures';
import { places, played, tapUntil, train } from './shunt-play';

test('a daily tapped to its end on a phone is on the leaderboard', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await page.getByRole('button', { name: 'Today’s yard' }).tap();
  await expect(page.getByRole('button', { name: 'Ranked', exact: true })).toBeVisible();
  await expect(places(page)).toHaveCount(14);
  for (const place of await places(page).all()) {
    await expect(place).toBeInViewport({ ratio: 1 });
    const box = await place.boundingBox();
    expect(Math.min(box?.width ?? 0, box?.height ?? 0)).toBeGreaterThanOrEqual(40);
  }
  expect(await page.evaluate('document.documentElement.scrollHeight')).toBe(640);

  const ending = page.getByRole('heading', { name: 'The track is full' });
  await tapUntil(page, () => ending.isVisible());
  const score = (await ending.locator('b').innerText()).replace(' points', '');
  await expect(page.getByText('1st of 1')).toBeVisible();
  await page.getByLabel('List me as').fill('Zoé <b>');
  await page.getByRole('button', { name: 'Save' }).tap();
  await expect(page.getByLabel('List me as')).toBeHidden();
  await page.getByRole('link', { name: 'Daily leaderboard' }).tap();
  await expect(page.getByRole('cell')).toHaveText(['1', 'Zoé <b> (you)', score]);
  await expect(page.getByRole('link', { name: 'Resume' })).toBeHidden();
});

test('a game played by keyboard resumes after a reload', async ({ visit }) => {
  const page = await visit('/play/shunt');
  const dealt = await train(page);
  await places(page).nth(1).focus();
  await page.keyboard.press('End');
  await played(page, () => page.keyboard.press('Enter'));
  expect((await train(page)).slice(0, -1)).toEqual(dealt.reverse());
  await page.keyboard.press('u');
  await expect(page.getByRole('button', { name: 'Uncouple 3 left', pressed: true })).toBeVisible();
  await played(page, () => page.keyboard.press('Enter'));
  const left = await train(page);

  await page.reload();
  expect(await train(page)).toEqual(left);
  await expect(page.getByRole('button', { name: 'Uncouple 2 left' })).toBeVisible();
});

test('a tap during an animation is played at once', async ({ visit }) => {
  const page = await visit('/play/shunt', { ...PHONE, reducedMotion: 'no-preference' });
  await train(page);
  // With the page's timers stopped, the first shunt's animation never ends by itself.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(5000);
  await played(page, () => places(page).nth(5).tap());
  await expect(page.locator('.sh-yard')).toHaveAttribute('data-beat', 'shunted');
  await played(page, () => places(page).nth(1).tap());
});

test('a mouse uncouples the wagon that it hovers over', async ({ visit }) => {
  const page = await visit('/play/shunt');
  await page.getByRole('button', { name: 'Uncouple 3 left' }).click();
  await places(page).nth(2).hover();
  await expect(page.locator('.sh-cut')).toBeVisible();
  await played(page, () => places(page).nth(2).click());
  await expect(page.getByRole('button', { name: 'Uncouple 2 left' })).toBeVisible();
});

test('on a stalled link, a second tap is not played on the next train', async ({
  visit,
  server,
}) => {
  const page = await visit('about:blank');
  const sent: string[] = [];
  let held: (() => void)[] | null = null;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const far = socket.connectToServer();
    socket.onMessage((frame) => sent.push(`${frame}`) && far.send(frame));
    far.onMessage((frame) => (held ? held.push(() => socket.send(frame)) : socket.send(frame)));
  });
  await page.goto(`${server.origin}/play/shunt`);
  await train(page);
  held = [];
  await places(page).nth(2).click();
  await places(page).nth(4).click();
  await played(page, async () => {
    const frames = held;
    held = null;
    for (const release of frames) release();
  });
  await page.getByRole('button', { name: 'Finish' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Finish' }).click();
  await expect(
    page.getByText(/On this yard, the robot scores [\d,]+ in 100 actions/),
  ).toBeVisible();
  await expect(page.locator('.sh-ticket dd').last()).toHaveText('1');
  expect(sent.filter((frame) => frame.includes('"shunt"'))).toHaveLength(1);
});
