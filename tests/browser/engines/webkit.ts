// WebKitGTK's MiniBrowser, through Selenium and WebKitWebDriver, on an X display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Builder } from 'selenium-webdriver';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { PRESS_MS } from '../hands';
import { ownPort } from '../ports';
import { required } from '../programs';
import type { Driver } from './driver';

function makeProfile(): string {
  const home = mkdtempSync(join(tmpdir(), 'tablee-webkit-'));
  const gtk = join(home, 'gtk-3.0');
  mkdirSync(gtk);
  // The toolbar would otherwise keep the window wider than a phone.
  writeFileSync(join(gtk, 'gtk.css'), '* { min-width: 0; margin: 0; padding: 0; border: none }');
  // Pages see this as `prefers-reduced-motion`.
  writeFileSync(join(gtk, 'settings.ini'), '[Settings]\ngtk-enable-animations=0\n');
  return home;
}

export async function startWebKit(): Promise<Driver> {
  const undo: (() => unknown)[] = [];
  const close = async () => {
    for (const step of undo.reverse()) await step();
  };
  try {
    return { ...(await start(undo)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function start(undo: (() => unknown)[]): Promise<Omit<Driver, 'close'>> {
  const home = makeProfile();
  undo.push(() => rmSync(home, { recursive: true, force: true, maxRetries: 5 }));

  const screen = ['-displayfd', '1', '-screen', '0', '1920x1400x24', '-nolisten', 'tcp'];
  const xvfb = spawn(required('Xvfb'), screen, { stdio: ['ignore', 'pipe', 'ignore'] });
  undo.push(() => xvfb.kill());
  const [display] = await once(createInterface(xvfb.stdout), 'line');

  const server = new DriverService.Builder(required('WebKitWebDriver'))
    .setLoopback(true)
    .setPort(await ownPort())
    .setEnvironment({
      PATH: process.env.PATH ?? '',
      DISPLAY: `:${display}`,
      HOME: home,
      XDG_CONFIG_HOME: home,
      LANG: 'C.UTF-8',
      NO_AT_BRIDGE: '1',
      // With no graphics card, emulating one costs more than drawing without.
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      // The page is closed before optimised code has repaid its cost.
      JSC_useDFGJIT: '0',
    })
    .build();
  undo.push(() => server.kill());

  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await server.start())
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  // A browser that has crashed cannot quit, and the rest must still be stopped.
  undo.push(() => browser.quit().catch(() => {}));
  const toolbar = await browser.executeScript<number>('return outerHeight - innerHeight');

  return {
    goto: (url) => browser.get(url),
    evaluate: (expression) => browser.executeScript(`return ${expression}`),
    hover: ({ x, y }) => browser.actions().move({ x, y, duration: 0 }).perform(),
    press: () => browser.actions().press().pause(PRESS_MS).release().perform(),
    type: (text) => browser.actions().sendKeys(text).perform(),
    resize: ({ width, height }) =>
      browser
        .manage()
        .window()
        .setRect({ width, height: height + toolbar }),
    async screenshot() {
      // The driver waits for the next paint, which may never come on a page that stands still.
      await browser.executeScript(`document.body.animate({ opacity: [1, 0.999] }, 2000)`);
      return Buffer.from(await browser.takeScreenshot(), 'base64');
    },
  };
}
