// A person at a browser of any engine, so that a scenario is written once.
import { setTimeout as pause } from 'node:timers/promises';
import { aim, isStillAimed } from '../aim';
import type { Driver, Size } from './driver';
import { find, soon, type Target, takeErrors } from './in-page';

const PATIENCE_MS = 30_000;
const POLL_MS = 30;

function matching(css: string, words: string | RegExp, whole: boolean): Target {
  if (typeof words !== 'string') return { css, pattern: words.source };
  const literal = words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return { css, pattern: whole ? `^${literal}$` : literal };
}

/** A button, link or label, by its whole name. */
export const control = (name: string | RegExp, within = ''): Target =>
  matching(`${within} :is(button, a, label, summary)`, name, true);

/** The matches of a selector that hold these words. */
export const saying = (css: string, words: string | RegExp): Target => matching(css, words, false);

export class Visitor {
  /** What the page threw or its security policy refused, from each load on. */
  readonly errors: string[] = [];

  constructor(
    private readonly driver: Driver,
    private readonly origin: string,
  ) {}

  evaluate<Result>(expression: string): Promise<Result> {
    return this.driver.evaluate(expression) as Promise<Result>;
  }

  /** Runs a function in the page. It is sent as text, so it can name nothing outside it. */
  run<Args extends unknown[], Result>(script: (...args: Args) => Result, ...args: Args) {
    return this.evaluate<Awaited<Result>>(`(${script})(...${JSON.stringify(args)})`);
  }

  /** Likewise, on the elements that a target matches. */
  read<Result>(target: Target, script: (matches: Element[]) => Result) {
    return this.evaluate<Awaited<Result>>(`(${script})((${find})(${JSON.stringify(target)}))`);
  }

  async open(path: string): Promise<void> {
    this.errors.push(...(await this.run(takeErrors)));
    await this.driver.goto(new URL(path, this.origin).href);
    await this.run(takeErrors);
  }

  url = () => this.run(() => location.href);
  count = (target: Target) => this.read(target, (all) => all.length);
  has = async (target: Target) => (await this.count(target)) > 0;
  texts = (target: Target) => this.read(target, (all) => all.map((it) => it.textContent ?? ''));
  labels = (target: Target) => this.read(target, (all) => all.map((it) => it.ariaLabel ?? ''));
  /** Takes the pointer off whatever it hovers over. */
  rest = () => this.driver.hover({ x: 0, y: 0 });
  screenshot = () => this.driver.screenshot();

  see(target: Target): Promise<void> {
    return this.until('see', target, () => this.becomes(target, true));
  }

  seeNo(target: Target): Promise<void> {
    return this.until('lose', target, () => this.becomes(target, false));
  }

  /** What a field holds, once it holds something. */
  async value(field: Target): Promise<string> {
    const read = () => this.read(field, ([it]) => (it as HTMLInputElement | null)?.value ?? '');
    await this.until('read', field, async () => (await read()) !== '' || 'it is empty');
    return read();
  }

  /** Hovers over each target in turn, then holds the button down as a person does. */
  async click(...targets: Target[]): Promise<void> {
    for (const target of targets) {
      await this.until('click', target, async () => {
        const point = await this.read(target, aim);
        if (typeof point === 'string') return point;
        await this.driver.hover(point);
        return this.run(isStillAimed, point);
      });
      await this.driver.press();
    }
  }

  /** Clicks each target at a table, and waits for the server's receipt. */
  async play(...targets: Target[]): Promise<void> {
    for (const target of targets) {
      await this.click(target);
      await this.see('[data-pending="false"]');
    }
  }

  /** Types over what a field holds. */
  async fill(field: Target, text: string): Promise<void> {
    await this.click(field);
    await this.run(() => (document.activeElement as HTMLInputElement).select());
    await this.driver.type(text);
  }

  async resize({ width, height }: Size): Promise<void> {
    await this.driver.resize({ width, height });
    await this.until('resize to', `${width}×${height}`, async () => {
      // Media queries are answered before a frame, and what they change is drawn by the next.
      const now = await this.run(async () => {
        const size = `${innerWidth}×${innerHeight}`;
        // WebKit can keep the last size's rules for a moment. A new sheet has it read them all again.
        if (navigator.vendor.startsWith('Apple')) {
          const sheet = new CSSStyleSheet();
          sheet.replaceSync(`* { --viewport: "${size}" }`);
          document.adoptedStyleSheets = [sheet];
        }
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
        return size;
      });
      return now === `${width}×${height}` || `the viewport is ${now}`;
    });
  }

  async leave(): Promise<void> {
    try {
      this.errors.push(...(await this.run(takeErrors)));
    } finally {
      await this.driver.close();
    }
  }

  /** Waits in the page, since each question through a driver is costly. */
  private async becomes(target: Target, shown: boolean): Promise<true | string> {
    const check = `() => (${find})(${JSON.stringify(target)}).length > 0 === ${shown}`;
    const done = await this.evaluate<boolean>(`(${soon})(${check})`);
    return done || (shown ? 'it is not there' : 'it is still there');
  }

  /** Tries until the attempt answers true, rather than what stands in the way. */
  private async until(verb: string, target: Target, attempt: () => Promise<true | string>) {
    const deadline = performance.now() + PATIENCE_MS;
    for (let obstacle = await attempt(); obstacle !== true; obstacle = await attempt()) {
      if (performance.now() > deadline) {
        const page = await this.run(() => document.body.textContent);
        throw new Error(`Cannot ${verb} ${JSON.stringify(target)}: ${obstacle}.\nPage: ${page}`);
      }
      await pause(POLL_MS);
    }
  }
}
