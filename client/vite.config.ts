// Builds the client with relative URLs, so that it can be served under any path.
import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  // The server's content security policy allows files only, so nothing is inlined.
  build: { target: 'es2022', assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  server: { proxy: { '/api': { target: 'http://127.0.0.1:8080', ws: true } } },
});
