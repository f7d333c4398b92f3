// Builds the client with relative URLs, so that it can be served under any path.
import { existsSync, readdirSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { LANGUAGES } from './src/i18n/languages';

/** The type checker finds a missing sentence, but language files are found by glob, out of its sight. */
const everyLanguageFile: Plugin = {
  name: 'every-language-file',
  buildStart() {
    const games = readdirSync('src/games', { withFileTypes: true }).filter((it) =>
      it.isDirectory(),
    );
    const folders = ['src/text', ...games.map(({ name }) => `src/games/${name}/text`)];
    const files = folders.flatMap((folder) => LANGUAGES.map((tag) => `${folder}/${tag}.ts`));
    const missing = files.filter((file) => !existsSync(file));
    if (missing.length > 0) this.error(`Missing language files: ${missing.join(', ')}`);
  },
};

/** The oldest browsers that can play. `public/old-browser.js` tells older ones so. */
export const OLDEST = { chrome: '108', edge: '108', firefox: '121', safari: '15.4', ios: '15.4' };

export default defineConfig({
  base: './',
  plugins: [everyLanguageFile],
  build: {
    // This lowers newer syntax and adds CSS prefixes. It adds no missing API.
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    // The server's content security policy allows files only, so nothing is inlined.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
