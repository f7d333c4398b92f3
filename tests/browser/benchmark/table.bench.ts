// Measures how quickly Quantum Cat's table answers and animates, and what its first board weighs.
import type { Page } from '@playwright/test';
import { test } from '../fixtures';
import { button, finish, playComputer, prompt, receipted } from '../play';
import { atCatsTurn } from '../remote-games';
import { passTurn } from '../remote-maze';

const PHONE = {
  viewport: { width: 375, height: 667 },
  deviceScaleFactor: 2,
  hasTouch: true,
  reducedMotion: 'no-preference',
} as const;
const LAID = { options: { maze: 7, setup: 'instant', tunnelling: true } };
const ONE_WAY_MS = 100;
const SLOWDOWN = 4;

declare const window: { samples: number[] };

const samples = (page: Page) => page.evaluate(() => window.samples.splice(0));

function report(what: string, values: number[], aim: number): void {
  const sorted = [...values].sort((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1);
  const within = (100 * values.filter((it) => it < aim).length) / values.length;
  console.log(
    `${what}: ${values.length} samples, median ${at(0.5)} ms, p95 ${at(0.95)}, longest ${at(1)}. ${within.toFixed(1)}% under ${aim} ms`,
  );
}

test('a tap on a slow link', async ({ server, visit }) => {
  const { zoe, max } = await atCatsTurn(server, LAID);
  await passTurn(zoe);
  const page = await visit('about:blank', PHONE);
  await page.routeWebSocket(/ws$/, (near) => {
    const far = near.connectToServer();
    near.onMessage((frame) => setTimeout(() => far.send(frame), ONE_WAY_MS));
    far.onMessage((frame) => setTimeout(() => near.send(frame), ONE_WAY_MS));
  });
  await max.handOver(page);
  // From the click to the end of the first frame in which a mouse is on its way.
  await page.evaluate(() => {
    window.samples = [];
    addEventListener('click', ({ target, timeStamp }) => {
      const cell = (target as HTMLElement).dataset.cell;
      const look = () => {
        const hasLeft = document.querySelector(`[data-piece][data-at="${cell}"] [data-mood]`);
        if (hasLeft) setTimeout(() => window.samples.push(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      };
      if (cell) requestAnimationFrame(look);
    });
  });
  for (let tap = 0; tap < 20; tap++) {
    await page
      .getByRole('button', { name: /move here, \d/ })
      .nth(tap % 8)
      .tap();
    await receipted(page);
    await button(page, 'Undo').tap();
    await receipted(page);
  }
  report(`A tap, on a link of ${2 * ONE_WAY_MS} ms`, await samples(page), 50);
});

test('frames on a slow processor', async ({ server, takeOver }) => {
  const { zoe, max } = await atCatsTurn(server, LAID);
  await passTurn(zoe);
  const page = await takeOver(max, PHONE);
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  // Only the frames that end while a tile swings, or the cat's turn is being shown, are counted.
  await page.evaluate(() => {
    window.samples = [];
    let last = performance.now();
    const note = (now: number) => {
      const isActing = document.querySelector('[data-phase="cat_turn"][data-pending="true"]');
      const swings = document.querySelector('.qc-lifted > [data-tile]')?.getAnimations().length;
      if (isActing || swings) window.samples.push(now - last);
      last = now;
      requestAnimationFrame(note);
    };
    requestAnimationFrame(note);
  });
  const rotations: number[] = [];
  const catsTurns: number[] = [];
  for (let round = 0; round < 6; round++) {
    await button(page, 'Rotate').tap();
    await button(page, 'The west tile').tap();
    for (const way of ['Clockwise', 'Anticlockwise']) {
      await button(page, way).tap();
      await page.evaluate(() =>
        Promise.all(
          document
            .querySelector('.qc-lifted > [data-tile]')
            ?.getAnimations()
            .map((it) => it.finished) ?? [],
        ),
      );
    }
    rotations.push(...(await samples(page)));
    await button(page, 'Cancel').tap();
    await finish(page).tap();
    await zoe.myTurn();
    await receipted(page);
    await samples(page);
    const token = zoe.scene.legal.filter(({ type }) => type === 'token').at(-1) ?? {};
    await zoe.act(token, { type: 'rotate', tile: 'n', way: 'clockwise' }, { type: 'end_turn' });
    await page.waitForTimeout(2200);
    await prompt(page).getByText('Your turn').waitFor();
    catsTurns.push(...(await samples(page)));
  }
  report(`Frames of a rotation, ${SLOWDOWN} times slower`, rotations, 34);
  report(`Frames of the cat's turn, ${SLOWDOWN} times slower`, catsTurns, 34);
});

test('the weight of the first board', async ({ server, visit }) => {
  const page = await visit('about:blank', PHONE);
  const devTools = await page.context().newCDPSession(page);
  let bytes = 0;
  devTools.on('Network.loadingFinished', ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  devTools.on('Network.webSocketFrameReceived', ({ response }) => {
    bytes += response.payloadData.length;
  });
  await devTools.send('Network.enable');
  await page.goto(server.origin);
  await playComputer(page, 'Quantum Cat');
  await page.locator('.qc-prompt.mine').waitFor();
  console.log(`From the home page to the first board: ${(bytes / 1000).toFixed(0)} KB`);
});
