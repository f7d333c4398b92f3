// One intent is one move: every control that makes one, tapped twice and tapped during a cut.
import { expect, type Locator, type Page } from '@playwright/test';
import { figure, line } from './boucles-play';
import { PHONE, test } from './fixtures';
import { reach } from './hands';
import {
  button,
  cell,
  finish,
  ONE_MOUSES_MOVE,
  press,
  preview,
  prompt,
  proposed,
  receipted,
  taps,
} from './play';
import { Remote } from './remote';
import { DUEL, invitation, match } from './remote-games';
import { forage, gather, mealInReach, setUp } from './remote-maze';
import { dialog, fromMenu } from './seating';
import { places, played, train } from './shunt-play';
import { Wire } from './wire';

async function middleOf(target: Locator): Promise<[number, number]> {
  await reach(target);
  const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
  return [x + width / 2, y + height / 2];
}

/** The page's clock stands still between taps, so that a busy machine cannot widen the gap. */
async function tapRepeatedly(target: Locator, gapsMs: number[], between = async () => {}) {
  const page = target.page();
  const point = await middleOf(target);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2500);
  await page.touchscreen.tap(...point);
  await between();
  for (const gap of gapsMs) {
    await page.clock.runFor(gap);
    await page.touchscreen.tap(...point);
  }
  await page.clock.runFor(1000);
  await page.clock.resume();
}

/** Loads a blank page once its clock and its socket are in the test's hands. */
async function wired(page: Page, load: () => Promise<unknown>): Promise<Wire> {
  await page.clock.install();
  const wire = await Wire.of(page);
  await load();
  return wire;
}

const canAffordAll = ({ scene }: Remote) =>
  scene.view.bank >= 4 && scene.view.powers.some((it) => it.power === 'dig' && !it.obstacle);

/** Uses a control in some clumsy way, and expects the server to get exactly these actions. */
type Clumsy = (wire: Wire, target: Locator, ...actions: string[]) => Promise<void>;

const WAITING = '[data-pending="true"], [aria-busy="true"], .bc-duel .bc-prompt:not(.mine)';

/** The second tap comes after the answer to the first, when the control is live again. */
function twice(gapMs: number): Clumsy {
  return async ({ page, sent }, target, ...actions) => {
    const before = sent.length;
    await tapRepeatedly(target, [gapMs], async () => {
      await expect.poll(() => sent.slice(before)).toEqual(actions);
      await expect(page.locator(WAITING)).toHaveCount(0);
    });
    await expect(page.locator('[data-pending="true"], .toast')).toHaveCount(0);
    expect(sent.slice(before)).toEqual(actions);
  };
}

const doubleTap = twice(200);

const inACut: Clumsy = async (wire, target, ...actions) => {
  await reach(target);
  const before = wire.sent.length;
  await wire.cut();
  await tapRepeatedly(target, [900, 900]);
  await wire.mend();
  await receipted(wire.page);
  expect(wire.sent.slice(before)).toEqual(actions);
};

for (const [how, clumsily] of Object.entries({
  'a double tap': doubleTap,
  'taps in a cut': inACut,
})) {
  test(`${how}: one move in Shunt`, async ({ visit, server }) => {
    const page = await visit('about:blank', PHONE);
    const wire = await wired(page, () => page.goto(`${server.origin}/play/shunt`));
    await train(page);
    await clumsily(wire, places(page).nth(1), 'shunt');
    await button(page, /^Uncouple/).tap();
    await clumsily(wire, places(page).nth(1), 'uncouple');
    await expect(page.locator('.sh-table')).toHaveAttribute('data-actions', '2');
    await button(page, 'Finish').tap();
    await clumsily(wire, dialog(page).getByRole('button', { name: 'Finish' }), 'finish');
    await expect(page.locator('.sh-ending')).toBeVisible();
  });

  test(`${how}: one move in the Boucles solitaire`, async ({ visit, server }) => {
    const page = await visit('about:blank', PHONE);
    const wire = await wired(page, () => page.goto(`${server.origin}/play/boucles?board=classic`));
    await cell(page, 'a1').waitFor();
    await cell(page, 'e1').tap();
    await clumsily(wire, cell(page, 'b5'), 'swap');
    await page.keyboard.press('Escape');
    // The first tap picks the piece, and the second turns it.
    if (clumsily === inACut) await inACut(wire, cell(page, 'e1'), 'rotate');
    else await tapRepeatedly(cell(page, 'e1'), [200]);
    await receipted(page);
    expect(wire.sent).toEqual(['swap', 'rotate']);
    await clumsily(wire, button(page, 'Undo'), 'undo');
    await expect(figure(page, 'changed')).toHaveText('2');
    await clumsily(wire, button(page, 'Hint'), 'hint');
    await clumsily(wire, button(page, 'Reset'), 'reset');
  });

  test(`${how}: one piece in a duel against a robot that answers at once`, async ({
    visit,
    server,
  }) => {
    const gold = await Remote.named(server, 'Gold');
    await gold.create({ ...DUEL, bot: 'easy', seat: 'first' });
    const page = await visit('about:blank', PHONE);
    const wire = await wired(page, () => gold.handOver(page));
    await expect(line(page)).toContainText('Your turn');
    await clumsily(wire, button(page, 'Place'), 'place');
  });

  test(`${how}: one move in Quantum Cat`, async ({ visit, server }) => {
    test.slow();
    // Where "End turn" takes a control's place, a slower second tap must miss it too.
    const replaced = clumsily === inACut ? inACut : twice(600);
    const { zoe, max, room } = await match(server);
    const [cat, mice] = [await visit('about:blank', PHONE), await visit('about:blank', PHONE)];
    const cats = await wired(cat, () => zoe.handOver(cat));
    const mices = await wired(mice, () => max.handOver(mice));
    await clumsily(cats, cell(cat, 'e5'), 'hide');
    await clumsily(mices, taps(mice, 'place').first(), 'place_mouse');
    const micesSetUp = setUp(await max.enter(room));
    await clumsily(cats, taps(cat, 'place').first(), 'place_cheese');
    await Promise.all([micesSetUp, setUp(await zoe.enter(room))]);

    await cat.locator('[data-phase="cat_turn"]').waitFor();
    await preview(cat, 'north', 'Clockwise');
    await clumsily(cats, button(cat, 'Paw token 4'), 'token', 'rotate');
    await clumsily(cats, taps(cat, 'move').first(), 'move');
    await clumsily(cats, button(cat, 'Undo'), 'undo');
    await preview(cat, 'south', 'Clockwise');
    await replaced(cats, button(cat, /^Confirm/), 'rotate');
    await clumsily(cats, finish(cat), 'end_turn');
    await expect(prompt(mice)).toContainText('Your turn');
    await clumsily(mices, button(mice, /^Pass/), 'end_turn');

    // Neither sends anything until a token is confirmed, and a token takes the place of Pass.
    await expect(prompt(cat)).toContainText('Your turn');
    await twice(600)(cats, button(cat, /^Pass/));
    await clumsily(cats, cat.locator('[data-tap="move"]:not([data-cell="e5"])').first());
    await clumsily(cats, proposed(cat), 'token', 'move', 'end_turn');

    await expect(prompt(mice)).toContainText('Your turn');
    await cat.close();
    // The rounds spent looking for cheese are played with no page to draw them.
    const unseen = async <Result>(rounds: () => Promise<Result>) => {
      await mice.goto('about:blank');
      const result = await rounds();
      await mice.goto(room);
      return result;
    };
    await clumsily(mices, mice.locator(ONE_MOUSES_MOVE).first(), 'move');
    await cell(mice, await unseen(() => gather(zoe, max))).tap();
    await clumsily(mices, prompt(mice).getByRole('button').first(), 'move');

    await unseen(() => forage(zoe, max, mealInReach));
    await clumsily(
      mices,
      mice.locator('[data-tap="meal"][aria-label*=" point"]').first(),
      'move',
      'eat',
    );
    await press(mice, 'Undo');
    await clumsily(mices, button(mice, /^Eat/), 'eat');

    await unseen(() => forage(zoe, max, canAffordAll));
    const buy = async (power: RegExp) => {
      await button(mice, /Powers$/).tap();
      await button(mice, power).tap();
    };
    await buy(/ Dig\./);
    await clumsily(mices, mice.locator('.qc-dig').first(), 'dig');
    await expect(mice.locator('[data-cell]:focus')).toBeAttached();
    await press(mice, 'Undo');
    await buy(/ Force\./);
    await replaced(mices, mice.locator('.qc-token').last(), 'force');
    await press(mice, 'Undo');
    await buy(/ Reveal\./);
    await replaced(mices, button(mice, 'Reveal'), 'reveal');
    await expect(prompt(mice)).toContainText('Your turn');
  });
}

test('a double tap is one command and closes nothing, and none is kept from a cut', async ({
  visit,
  server,
}) => {
  const host = await invitation(server);
  const [zoe, max] = [await visit('about:blank', PHONE), await visit('about:blank', PHONE)];
  const zoes = await wired(zoe, () => host.handOver(zoe));
  const maxs = await wired(max, () => max.goto(host.url));
  await doubleTap(zoes, button(zoe, 'Take this seat instead'), 'sit');
  await doubleTap(zoes, button(zoe, 'Leave my seat'), 'stand');
  await doubleTap(zoes, button(zoe, 'Sit down: The cat'), 'sit');
  await doubleTap(maxs, button(max, 'Sit down and play'), 'sit');
  await doubleTap(zoes, button(zoe, 'Menu'));
  await expect(zoe.locator('.menu-items')).toBeVisible();
  await doubleTap(zoes, button(zoe, 'Offer a draw'), 'offer_draw');
  await doubleTap(maxs, button(max, 'Decline'), 'decline_draw');
  await fromMenu(zoe, 'Offer a draw');
  await doubleTap(maxs, button(max, 'Accept'), 'offer_draw');
  await doubleTap(zoes, button(zoe, 'Rematch, sides swapped'), 'rematch');
  await doubleTap(zoes, button(zoe, 'Withdraw'), 'decline_rematch');
  await button(zoe, 'Rematch, sides swapped').tap();
  await doubleTap(maxs, button(max, 'Accept the rematch'), 'rematch');
  await button(max, 'Chat').tap();
  await doubleTap(maxs, button(max, 'Hello!'), 'chat');
  await expect(max.locator('.chat')).toBeVisible();
  await fromMenu(zoe, 'Resign');
  await doubleTap(zoes, dialog(zoe).getByRole('button', { name: 'Resign' }), 'resign');

  await inACut(zoes, button(zoe, 'Rematch, sides swapped'));
  await expect(zoe.locator('.toast')).toContainText('not answering');
});

test('a second click before a slow answer is not a second move or command', async ({
  visit,
  server,
}) => {
  const page = await visit('about:blank');
  const wire = await wired(page, () => page.goto(`${server.origin}/play/shunt`));
  await train(page);
  wire.hold();
  await places(page).nth(1).click();
  await places(page).nth(1).click();
  wire.release();
  await receipted(page);
  expect(wire.sent).toEqual(['shunt']);

  const game = await match(server);
  const max = await visit('about:blank');
  const maxs = await wired(max, () => game.max.handOver(max));
  await game.zoe.resign();
  game.zoe.send({ type: 'rematch' });
  await button(max, 'Accept the rematch').waitFor();
  maxs.hold();
  await button(max, 'Accept the rematch').click();
  await button(max, 'Accept the rematch').click();
  maxs.release();
  await expect(prompt(max)).toContainText('Hide Milton');
  expect(maxs.sent).toEqual(['rematch']);
});

test('quick deliberate play is all kept', async ({ visit, server }) => {
  const page = await visit('about:blank', PHONE);
  const wire = await wired(page, () => page.goto(`${server.origin}/play/boucles?board=classic`));
  await cell(page, 'a1').waitFor();
  await tapRepeatedly(cell(page, 'e1'), [50, 50, 50]);
  await receipted(page);
  await tapRepeatedly(button(page, 'Undo'), [400], () => receipted(page));
  await expect.poll(() => wire.sent).toEqual(['rotate', 'rotate', 'rotate', 'undo', 'undo']);
});

test('a tap on a train that has yet to move is not played on the next', async ({
  visit,
  server,
}) => {
  const page = await visit('about:blank', PHONE);
  const wire = await wired(page, () => page.goto(`${server.origin}/play/shunt`));
  const [second, third] = [
    await middleOf(places(page).nth(1)),
    await middleOf(places(page).nth(2)),
  ];
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 2500);
  wire.hold();
  await page.touchscreen.tap(...third);
  await page.clock.runFor(900);
  await page.touchscreen.tap(...second);
  wire.release();
  await page.clock.runFor(3000);
  await receipted(page);
  expect(wire.sent).toEqual(['shunt']);
  await page.touchscreen.tap(...second);
  await receipted(page);
  await expect.poll(() => wire.sent).toEqual(['shunt', 'shunt']);
});

test('a held Enter plays once', async ({ visit, server }) => {
  const page = await visit('about:blank');
  const wire = await wired(page, () => page.goto(`${server.origin}/play/shunt`));
  await train(page);
  await places(page).nth(1).focus();
  await played(page, () => page.keyboard.down('Enter'));
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await receipted(page);
  expect(wire.sent).toEqual(['shunt']);
});
