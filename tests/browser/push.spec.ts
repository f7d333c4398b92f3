// Alerts with the page closed, from the offer to the tap. No real push service is called.
import { expect, type Page } from '@playwright/test';
import { expectAccessible } from './accessible';
import { addPlayer, expectSeated } from './devices';
import { test as base, PHONE } from './fixtures';
import { button, cell, endTurn, prompt, sitDown } from './play';
import { WHOLE_CHROMIUM } from './playwright.config';
import { Phone } from './push/phone';
import { PushService } from './push/service';
import { invitation, opponent, SLOW } from './remote-games';
import { confirm, fromMenu, host, resign } from './seating';

interface Fixtures {
  service: PushService;
  newPhone: () => Promise<Phone>;
}

const test = base.extend<Fixtures>({
  service: async ({ server }, use) => {
    const service = new PushService();
    await service.start();
    await server.restart('--push-service', service.origin);
    await use(service);
    service.stop();
  },
  newPhone: ({ visit, service }, use) =>
    use(async () => {
      const blank = await visit('about:blank', { ...PHONE, permissions: ['notifications'] });
      return Phone.from(blank, service);
    }),
});

test.use(WHOLE_CHROMIUM);

const DAYS = '3 days a turn';
const alertSwitch = (page: Page) => page.getByLabel('Alert me when the page is closed');
const pushRequest = (page: Page, method: string) =>
  page.waitForResponse((it) => it.url().endsWith('/me/push') && it.request().method() === method);

async function acceptOffer(page: Page) {
  await button(page, 'Alert me').click();
  await expect(page.getByText('Alerts are on.')).toBeVisible();
}

async function followAlert(phone: Phone, title: string, body: string): Promise<Page> {
  await phone.expectAlert(title, body);
  const page = await phone.tap();
  if (!page) throw new Error('The tap opened no page');
  return page;
}

test('a slow game under a sub-path is led by alerts, with each page closed between turns', async ({
  server,
  service,
  newPhone,
}) => {
  const home = `${server.origin}/games/`;
  await server.restart('--push-service', service.origin, '--public-url', home);
  const [zoePhone, maxPhone] = [await newPhone(), await newPhone()];
  let zoe = await zoePhone.open(home);
  const room = await host(zoe, 'Zoé', DAYS);
  await expect(zoe.getByText('Get an alert when your friend sits down?')).toBeVisible();
  await expectAccessible(zoe);
  expect(zoePhone.subscriptions.size).toBe(0);
  await acceptOffer(zoe);
  await zoe.close();

  let max = await maxPhone.open(room);
  await sitDown(max, 'Max');
  await button(max, 'OK').click();
  await expect(max.getByText('Get an alert when it is your turn?')).toBeVisible();
  await acceptOffer(max);
  zoe = await followAlert(zoePhone, 'Max has sat down', 'Come and play Quantum Cat.');
  await expect(zoe).toHaveURL(room);
  await cell(zoe, 'd4').click();
  await expect(prompt(zoe)).toContainText('Tap where Milton goes');
  await expect(zoe.locator('.presence')).toHaveAttribute('data-presence', 'present');
  await max.close();
  await expect(zoe.locator('.presence')).not.toHaveAttribute('data-presence', 'present');

  for (let round = 0; round < 2; round++) {
    await endTurn(zoe);
    await zoe.close();
    max = await followAlert(maxPhone, 'Your turn', 'Zoé has played in Quantum Cat.');
    await expect(prompt(max)).toContainText('Your turn');
    await endTurn(max);
    await max.close();
    zoe = await followAlert(zoePhone, 'Your turn', 'Max has played in Quantum Cat.');
  }
  await resign(zoe);
  max = await followAlert(maxPhone, 'You won', 'Your game of Quantum Cat is over.');
  await expect(max.locator('.qc-ending')).toBeVisible();
  expect([zoePhone.subscription.pushes, maxPhone.subscription.pushes]).toEqual([[], []]);
});

test('a page left untouched lets alerts through, and a touch puts them away', async ({
  server,
  newPhone,
}) => {
  const phone = await newPhone();
  const desk = await phone.open('about:blank');
  await desk.clock.install();
  const saidHidden = new Promise((resolve) => {
    desk.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => payload.includes('"hidden":true') && resolve(null)),
    );
  });
  await (await invitation(server, SLOW)).handOver(desk);
  const room = desk.url();
  await acceptOffer(desk);
  await desk.clock.fastForward('01:00');
  await saidHidden;

  await opponent(server, room);
  await phone.expectAlert('Max has sat down', 'Come and play Quantum Cat.');
  await desk.keyboard.press('Shift');
  await expect.poll(() => phone.notifications()).toEqual([]);
});

test('a room has one notification, and a tap finds its page and its player', async ({
  server,
  newPhone,
}) => {
  const phone = await newPhone();
  const page = await (await invitation(server)).handOver(await phone.open('about:blank'));
  const room = page.url();
  await acceptOffer(page);
  const notify = async (title: string) => {
    await phone.deliver(JSON.stringify({ kind: 'turn', room: room.slice(-12), title, body: '' }));
    await expect.poll(() => phone.notifications()).toEqual([{ title, body: '' }]);
  };
  const expectHost = (it: Page) => expect(button(it, 'Change the game or options')).toBeVisible();

  await notify('First');
  await notify('Second');
  expect(await phone.tap()).toBeNull();
  await expect.poll(() => phone.notifications()).toEqual([]);

  await page.goto(server.origin);
  await addPlayer(page, 'Léo');
  await notify('For Zoé');
  const opened = (await phone.tap()) as Page;
  await expectHost(opened);
  await expect(opened).toHaveURL(room);

  await notify('Seen without a tap');
  await opened.reload();
  await expect.poll(() => phone.notifications()).toEqual([]);

  await phone.deliver('not an alert');
  await expect.poll(() => phone.notifications()).toEqual([{ title: 'Tablée', body: '' }]);
});

test('a subscription follows the language and the key, and ends with the switch or the player', async ({
  server,
  newPhone,
}) => {
  const phone = await newPhone();
  let page = await (await invitation(server)).handOver(await phone.open('about:blank'));
  const room = page.url();
  await button(page, 'No thanks').click();
  await page.reload();
  await fromMenu(page, 'Settings');
  await expect(button(page, 'Alert me')).toBeHidden();
  await expect(alertSwitch(page)).not.toBeChecked();
  await alertSwitch(page).check();
  await expectAccessible(page);

  const ended = pushRequest(page, 'DELETE');
  await alertSwitch(page).uncheck();
  expect((await ended).status()).toBe(204);
  await expect.poll(() => phone.subscriptions.size).toBe(0);
  await alertSwitch(page).check();

  const { serverKey } = phone.subscription;
  Object.assign(phone.subscription, { serverKey: 'AAAA' });
  const renewed = pushRequest(page, 'POST');
  await page.reload();
  await renewed;
  expect(phone.subscription.serverKey).toBe(serverKey);

  const inFrench = pushRequest(page, 'POST');
  await fromMenu(page, 'Français');
  await inFrench;
  await page.close();
  await opponent(server, room);
  page = await followAlert(phone, 'Max a pris place', 'Venez jouer à Quantum Cat.');
  await fromMenu(page, 'English');
  await expectSeated(page);

  await page.goto(server.origin);
  await addPlayer(page, 'Léo');
  await fromMenu(page, 'Settings');
  await expect(alertSwitch(page)).not.toBeChecked();
  await fromMenu(page, 'Switch player');
  const forgotten = pushRequest(page, 'DELETE');
  await button(page, 'Remove Zoé').click();
  await confirm(page, 'Remove');
  expect((await forgotten).status()).toBe(204);
  const workers = () => page.evaluate(() => navigator.serviceWorker.getRegistrations());
  await expect.poll(workers).toHaveLength(0);
  expect(phone.subscriptions.size).toBe(0);
});

test.describe(() => {
  test.use({ provoked: /status of 4\d\d/ });

  test('the switch names what stands in the way', async ({ server, newPhone }) => {
    const page = await (await newPhone()).open('about:blank');
    const iPhone = `Object.defineProperty(navigator, 'userAgent', { value: 'iPhone' })`;
    const expectObstacle = async (words: string, browser = '') => {
      await page.goto(server.origin);
      await page.evaluate(browser);
      await fromMenu(page, 'Settings');
      await expect(page.locator('.alert-switch')).toContainText(words);
      await expect(alertSwitch(page)).toBeDisabled();
    };
    await expectObstacle(
      'HTTPS',
      `Object.defineProperty(window, 'isSecureContext', { value: false })`,
    );
    await expectObstacle('Home Screen', `delete window.PushManager; void ${iPhone}`);
    await expectObstacle('This browser cannot get alerts', 'delete window.PushManager');
    await expectObstacle(
      'has not allowed alerts',
      `void Object.defineProperty(Notification, 'permission', { value: 'denied' })`,
    );

    await server.restartAndReload(page, '--push-service', server.origin);
    await alertSwitch(page).click();
    await expect(page.getByText('does not know this browser’s alert service')).toBeVisible();
    await expect(alertSwitch(page)).not.toBeChecked();

    await server.restartAndReload(page, '--no-push');
    await expectObstacle('This server sends no alerts.');
  });
});
