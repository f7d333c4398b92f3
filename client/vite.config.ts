// Builds the client with relative URLs, so that it can be served under any path.
import { defineConfig } from 'vite';
import { textPlugin } from './build/text-plugin';

/** The oldest browsers that can play. `public/old-browser.js` tells older ones so. */
export const OLDEST = { chrome: '108', edge: '108', firefox: '121', safari: '15.4', ios: '15.4' };

export default defineConfig({
  base: './',
  plugins: [textPlugin],
  build: {
    // This lowers newer syntax and adds CSS prefixes. It adds no missing API.
    target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
    // The server's content security policy allows files only, so nothing is inlined.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
