// The rules for imports in src/, which `npm run lint` checks.

/** A folder may import only from the lines below its own. */
const LAYERS = [
  ['app'],
  ['club', 'home', 'room-page'],
  ['replay'],
  ['new-room'],
  ['daily', 'settings'],
  ['chat', 'games', 'page'],
  ['clock', 'device', 'game-kit', 'preferences', 'room'],
  ['alerts'],
  ['ui'],
  ['player', 'text'],
  ['i18n', 'net'],
  ['browser', 'notices', 'routing'],
  ['generated', 'styles'],
];

const within = (folders) => `^src/(${folders.join('|')})/`;
const GAME = '^src/games/([^/]+)/';

const forbidden = [
  ...LAYERS.map((layer, index) => ({
    name: 'only-lower-layers',
    from: { path: within(layer) },
    to: { pathNot: within(['$1', ...LAYERS.slice(index + 1).flat()]) },
  })),
  { name: 'folder-has-no-layer', from: { pathNot: within(LAYERS.flat()) }, to: {} },
  {
    name: 'games-only-through-the-registry',
    from: { pathNot: [GAME, '^src/games/registry.ts$'] },
    to: { path: GAME },
  },
  {
    name: 'registry-imports-only-entries',
    from: { path: '^src/games/registry.ts$' },
    to: { path: GAME, pathNot: `${GAME}entry.ts$` },
  },
  { name: 'no-other-game', from: { path: GAME }, to: { path: GAME, pathNot: '^src/games/$1/' } },
  // The rule on folders counts a subfolder as part of its parent, so it misses their cycles.
  {
    name: 'no-import-from-the-parent-folder',
    from: { path: '^(src/.+)/[^/]+/[^/]+$' },
    to: { path: '^$1/[^/]+$' },
  },
  { name: 'no-cycle-of-files', from: {}, to: { circular: true } },
  { name: 'no-cycle-of-folders', scope: 'folder', from: {}, to: { circular: true } },
];

export default {
  forbidden: forbidden.map((rule) => ({ ...rule, severity: 'error' })),
  options: { includeOnly: '^src/', exclude: '[.]test[.]ts$', tsPreCompilationDeps: true },
};
