// Draws public/preview/*.png from the games' covers: `node client/previews/draw.mjs`.
// It needs what tests/prepare installs, and Debian's `pngquant` and `fonts-vollkorn`.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const root = fileURLToPath(new URL('..', import.meta.url));
const { chromium } = createRequire(`${root}../tests/browser/`)('@playwright/test');

// The language files are found from here.
process.chdir(root);
const server = await createServer({
  esbuild: { jsx: 'automatic', jsxImportSource: 'preact' },
  server: { host: '127.0.0.1' },
});
await server.listen();
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium-headless-shell',
  args: ['--disable-background-networking', '--disable-lcd-text'],
});
try {
  const page = await browser.newPage();
  await page.goto(`${server.resolvedUrls.local[0]}previews/`);
  await page.locator('#tablee').waitFor();
  for (const figure of await page.locator('figure').all()) {
    const png = execFileSync('pngquant', ['--nofs', '--strip', '--speed=1', '-'], {
      input: await figure.screenshot(),
    });
    writeFileSync(`${root}public/preview/${await figure.getAttribute('id')}.png`, png);
  }
} finally {
  await browser.close();
  await server.close();
}
