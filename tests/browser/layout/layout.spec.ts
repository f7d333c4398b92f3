// The layout audit: every row of screens.ts, at every size, in every engine. Unless
// $LAYOUT_WHOLE is set, as tests/layout sets it, it makes one tour in one engine.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { ENGINES, type Engine, test } from '../engines/fixtures';
import type { Visitor } from '../engines/visitor';
import { type Demands, measure } from './measure';
import { type Screen, TOURS } from './screens';
import { closeOverlays, NAMES, speakFrench, translate } from './steps';
import { putUnder, STRAINS } from './strains';

const WHOLE = Boolean(process.env.LAYOUT_WHOLE);
const SIZES = (process.env.LAYOUT_SIZES ?? '1280x720 768x1024 667x331 320x568 375x553 390x750')
  .split(' ')
  .map((size) => size.split('x').map(Number))
  .map(([width = 0, height = 0]) => ({ width, height }));

const STANDARD: Omit<Demands, 'needs'> = {
  mayShorten: 'bdi, .waiting-for-you .row-text > *, .chat-peek, .sh-ledger',
  boardPlaces: '[data-cell], .qc-cells button, .sh-places button',
  smallestPlace: 24,
  smallestControl: { width: 32, height: 40 },
};

const SMALLEST = '320x568';
/** The tours go in French. At the smallest size, each screen is also measured in these. */
const OTHER_LANGUAGES = WHOLE
  ? readdirSync(new URL('../../../client/locales', import.meta.url)).filter((it) => it !== 'fr')
  : ['de'];

async function audit(visitor: Visitor, engine: Engine, { name, needs }: Screen) {
  await visitor.rest();
  const sizesOf = new Map<string, string[]>();
  const measureAt = async (label: string, strains: readonly (typeof STRAINS)[number][]) => {
    for (const strain of strains) {
      if (!(await visitor.run(putUnder, strain, Object.values(NAMES)))) continue;
      const demands = { ...STANDARD, needs, isTextLarge: strain === 'large-text' };
      for (const fault of await visitor.run(measure, demands)) {
        const key = `${name}, ${strain}: ${fault}`;
        sizesOf.set(key, [...(sizesOf.get(key) ?? []), label]);
      }
      const folder = process.env.LAYOUT_SHOTS;
      if (!folder) continue;
      mkdirSync(folder, { recursive: true });
      const file = `${name}.${strain}.${label}.${engine}.png`;
      writeFileSync(join(folder, file), await visitor.screenshot());
    }
    await visitor.run(putUnder, 'plain', []);
  };
  for (const size of SIZES) {
    const label = `${size.width}x${size.height}`;
    await visitor.resize(size);
    await measureAt(label, WHOLE || label === SMALLEST ? STRAINS : ['plain']);
    if (label !== SMALLEST) continue;
    for (const language of OTHER_LANGUAGES) {
      await translate(visitor, language);
      await measureAt(`${label}-${language}`, STRAINS);
    }
    await translate(visitor, 'fr');
  }
  return [...sizesOf].map(([fault, sizes]) => `${fault}, at ${sizes.join(' ')}`);
}

// Some screens show a refusal.
test.use({ provoked: /status of 4\d\d/ });

for (const engine of ENGINES) {
  for (const [tour, screens] of Object.entries(TOURS)) {
    if (!WHOLE && (engine !== 'chromium' || tour !== 'Boucles and Shunt')) continue;
    test(`in ${engine}, the screens of ${tour} fit every size`, async ({ arrive, server }) => {
      test.setTimeout(900_000);
      const me = await arrive(engine);
      await speakFrench(me);
      // Nobody looks at the others' pages, so they use the engine that is already running.
      const others: Record<string, Visitor> = {};
      const other = async (who: string) => {
        others[who] ??= await speakFrench(await arrive('chromium'));
        return others[who];
      };
      const stage = { me, server, rival: () => other('rival'), watcher: () => other('watcher') };

      const faults: string[] = [];
      try {
        for (const screen of screens) {
          await test.step(screen.name, async () => {
            await screen.reach(stage);
            for (const selector of screen.needs) await me.see(selector);
            await me.seeNo('.loading, [data-pending="true"], [data-beat], .tap-shield, .settling');
            faults.push(...(await audit(me, engine, screen)));
            await closeOverlays(me);
          });
        }
      } finally {
        expect.soft(faults).toEqual([]);
      }
    });
  }
}

test('the audit finds each kind of fault that it looks for', async ({ arrive }) => {
  const page = await arrive('chromium');
  await page.run(() => {
    document.body.innerHTML = `
      <p style="width: 500px; text-align: right">wide</p>
      <p style="width: 20px; overflow: hidden">clipped</p>
      <p class="card" style="width: 20px; border: 1px solid">spilling</p>
      <p style="width: 30px; overflow-wrap: anywhere">broken</p>
      <p style="margin: 0 0 -1em">upper</p><p style="margin: 0">lower</p>
      <button style="height: 28px">small</button>
      <button style="display: block; height: 44px">covered</button>
      <div class="lid" style="position: relative; top: -44px; height: 44px"></div>
      <svg class="sprite" width="0"></svg>
      <p id="far" style="margin-top: 900px">far</p>`;
  });
  const faults = await page.run(measure, { ...STANDARD, needs: ['#far', '#absent'] });
  for (const expected of [
    /scrolls sideways/,
    /"wide".* off the side/,
    /"clipped".* is clipped/,
    /"spilling".* sticks out/,
    /breaks inside "broken"/,
    /"lower".* overlaps "upper"/,
    /"small".* is only \d+×28/,
    /"covered".* is under lid/,
    /shrunk to nothing/,
    /#far is out of view/,
    /#absent is not shown/,
  ])
    expect(faults).toContainEqual(expect.stringMatching(expected));
});
