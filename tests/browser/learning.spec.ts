// What teaches: the guided games, the ladder, the target, the review and the rules panels.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { figure, followHint, line, tap, turn } from './boucles-play';
import { PHONE, test } from './fixtures';
import { button, myTurn, playComputer, press, prompt, receipted, taps } from './play';
import { Remote } from './remote';
import { setUp, spareAMouse } from './remote-maze';
import { confirm, fromMore, goHome } from './seating';

const coach = (page: Page) => page.getByRole('region', { name: 'Coach' });

/** All on the screen at once, one below the other. */
async function expectNothingCovered(page: Page) {
  let bottom = 0;
  for (const part of ['prompt', 'board', 'coach', 'supplies', 'strip', 'actions']) {
    const box = await page.locator(`.qc-${part}`).boundingBox();
    expect(box?.y, part).toBeGreaterThanOrEqual(bottom);
    bottom = Number(box?.y) + Number(box?.height);
  }
  expect(bottom).toBeLessThanOrEqual(PHONE.viewport.height);
}

test('the coach follows a first game on a phone, until it is dismissed', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await button(page, 'Learn to play').tap();
  await expect(coach(page)).toContainText('You are the mice!');
  await expectNothingCovered(page);
  await expectAccessible(page);
  await expect(prompt(page)).toContainText('Put a mouse');
  await taps(page, 'place').first().tap();
  await expect(coach(page)).toContainText('each of the four corners');
  await button(page, 'Quick set-up').tap();

  await expect(coach(page)).toContainText('Tap a mouse, then a numbered cell');
  await taps(page, 'select').first().tap();
  await page
    .getByRole('button', { name: /move here, 1 point/ })
    .first()
    .tap();
  await receipted(page);
  await expect(coach(page)).toContainText(/purple cloud|cheese is in reach/);
  await press(page, 'End turn');
  await myTurn(page);

  const told: string[] = [];
  while (await button(page, 'Next tip').isEnabled()) {
    told.push(await coach(page).innerText());
    await expectNothingCovered(page);
    await button(page, 'Next tip').tap();
  }
  expect(told.join()).toMatch(/Press Danger.*Press Rotate.*little doors/s);
  await page.reload();
  await expect(coach(page)).toContainText('Head for the cheese');

  await button(page, 'Dismiss the coach').tap();
  await page.reload();
  await expect(prompt(page)).toContainText('Your turn');
  await expect(coach(page)).toHaveCount(0);
  await button(page, 'Call the coach back').tap();
  await expect(coach(page)).toContainText(/purple cloud|cheese is in reach/);
});

test('the cat has a guided game, and a second one does not take the coach from it', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  await fromMore(page, 'Quantum Cat', 'Learn to play the cat');
  await expect(coach(page)).toContainText('You are Milton');
  const first = page.url();
  await goHome(page);
  await button(page, 'Learn to play').tap();
  await expect(coach(page)).toContainText('You are the mice!');

  await page.goto(first);
  await taps(page, 'place').first().tap();
  await expect(coach(page)).toContainText('Tap a paw token');
  await expectNothingCovered(page);
  await button(page, 'Paw token 1').tap();
  await expect(coach(page)).toContainText('Tap a numbered cell');
  await taps(page, 'move').first().tap();
  await expect(coach(page)).toContainText('Press End turn');
  await press(page, 'End turn');
  await expect(coach(page)).toContainText(/purple cloud|Keep the 4/);
});

test('the ladder leads from two lessons to boards of a known par, and is remembered', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  await button(page, 'Solitaire, step 1 of 7').tap();
  await expect(line(page)).toContainText('Tap it twice');
  await expect(figure(page, 'loops')).toHaveText('2');
  await expectAccessible(page);
  await turn(page, 'f5');
  await page.getByRole('link', { name: 'Next: Swapping lesson' }).tap();
  await expect(line(page)).toContainText('a swap can join loops');
  await tap(page, 'c6', 'd6');
  await page.getByRole('link', { name: 'Next: Par 1' }).tap();
  await expect(line(page)).toContainText('Join every loop');
  await expect(figure(page, 'par')).toHaveText('1');
  await followHint(page);
  await expect(page.getByRole('link', { name: 'Watch the replay' })).toBeVisible();

  await page.goto(new URL('/', page.url()).href);
  await expect(button(page, 'Solitaire, step 4 of 7')).toBeVisible();
  await fromMore(page, 'Boucles', 'The ladder');
  await expect(button(page, 'Par 1 solved')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Par 4').tap();
  await expect(figure(page, 'par')).toHaveText('4');
});

test('a hint in the ranked game is asked about first, and the badge then says so', async ({
  visit,
}) => {
  const page = await visit('/play/boucles?daily=true', PHONE);
  const badge = page.locator('.daily-badge');
  await expect(badge).toHaveText('Ranked');
  await button(page, 'Share').tap();
  await expect(page.getByLabel('Link to this board')).toHaveValue(
    /boucles\?daily=\d{4}-\d\d-\d\d$/,
  );
  await page.keyboard.press('Escape');
  await button(page, 'Hint').tap();
  await confirm(page, 'Cancel');
  await expect(badge).toHaveText('Ranked');
  await button(page, 'Hint').tap();
  await confirm(page, 'Take the hint');
  await expect(line(page)).toContainText('Where to look');
  await expect(badge).toHaveText('Practice');
});

test('Shunt’s daily shows its next medal, and afterwards the race with the robot', async ({
  visit,
}) => {
  const page = await visit('/play/shunt?daily=true', PHONE);
  await expect(page.locator('.sh-score')).toContainText(/Bronze at [\d,]+/);
  await button(page, 'Finish').tap();
  await confirm(page, 'Finish');
  await expect(page.locator('.sh-target li')).toHaveText([/Bronze/, /Silver/, /Gold/]);
  await expect(page.locator('.sh-race .bot')).toHaveAttribute('points', / 100,0$/);
  await expectAccessible(page);
  await button(page, 'Copy my result').tap();
  await expect(page.locator('textarea')).toHaveValue(/\n🚂⬜{10}\n.*\n.*daily\/shunt\?day=/u);
});

test('a review shows a missed mouse, the better turn, and plays on from there', async ({
  takeOver,
  server,
}) => {
  const cat = await Remote.named(server, 'Zoé');
  await cat.create({
    game: 'quantum_cat',
    options: { coach: true, setup: 'instant' },
    bot: 'easy',
    seat: 'cat',
  });
  await setUp(cat);
  await spareAMouse(cat);
  if (await cat.myTurn()) await cat.resign();
  const page = await takeOver(cat, PHONE);
  await page.getByRole('link', { name: 'Review' }).tap();

  const review = page.getByRole('region', { name: 'Review' });
  await expect(async () => {
    if (!(await review.innerText()).includes('A mouse was in reach'))
      await button(page, 'Next key turn').tap();
    expect(await review.innerText()).toContain('A mouse was in reach');
  }).toPass();
  await expectAccessible(page);
  await button(page, 'Better turn').tap();
  await expect(page.locator('.qc-caption')).toContainText('Milton ate');
  await button(page, 'Try it again from here').tap();
  await expect(prompt(page)).toContainText('Your turn');
});

const PANELS: [string, string, (page: Page) => Promise<unknown>][] = [
  ['Quantum Cat', 'citroncocojeu.com', (page) => playComputer(page, 'Quantum Cat')],
  ['the duel', 'Bernard Girette', (page) => playComputer(page, 'Boucles')],
  ['the solitaire', 'Bernard Girette', (page) => button(page, 'Solitaire, step 1 of 7').click()],
  ['Shunt', 'its author’s', (page) => button(page, 'Today’s yard').click()],
];

test('each game’s rules open over the table, pictured and credited', async ({ visit }) => {
  const page = await visit('/', PHONE);
  for (const [game, credit, start] of PANELS) {
    await test.step(game, async () => {
      await start(page);
      await receipted(page);
      await button(page, 'Rules').click();
      const panel = page.getByRole('dialog');
      await expect(panel).toContainText(credit);
      await expect(panel).toContainText('House rule');
      await expect(panel.locator('.rulebook-picture svg').first()).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
      await expect(button(page, 'Rules')).toBeFocused();
      await goHome(page);
    });
  }
});
