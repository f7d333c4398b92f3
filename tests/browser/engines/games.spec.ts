// In WebKit and Firefox, every game is played with the pointer and brought to its end. The other
// specs do that in Chromium.
import { expect } from '@playwright/test';
import { MICE, nearestMove, ONE_MOUSES_MOVE } from '../play';
import { Remote } from '../remote';
import { invitation, opponent } from '../remote-games';
import { hunt, huntAllButOne, setUp, walkTowards } from '../remote-maze';
import type { Server } from '../server';
import { chooseCut } from '../shunt-play';
import { test } from './fixtures';
import { control, saying, type Visitor } from './visitor';

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 750 };

const cell = (name: string) => `[data-cell="${name}"]`;

/** With the dialog of a new room open. */
async function invite(host: Visitor, server: Server) {
  await host.click(control('Create the room'));
  return opponent(server, await host.value('.invitation input'));
}

async function maze(player: Visitor): Promise<Map<string, string>> {
  return new Map((await player.labels('[data-cell]')).map((label) => [label.slice(0, 2), label]));
}

async function approach(player: Visitor, goals: string[], blocks: string) {
  const name = nearestMove(await maze(player), goals, blocks);
  if (name) await player.play(cell(name));
}

async function asTheMice(mice: Visitor, server: Server) {
  const cat = await invitation(server, { options: { maze: 7, setup: 'instant' } });
  await mice.open(cat.url);
  await mice.see(saying('.seats', 'Zoé'));
  await mice.fill(control('Your name'), 'Max');
  await mice.click(control('Sit down and play'));
  await setUp(cat);
  await hunt(cat);

  await mice.see('.qc-prompt.mine');
  expect(await mice.count('[data-piece="cat"]')).toBe(0);
  await mice.click('[data-tap="select"]');
  await mice.play(ONE_MOUSES_MOVE, control(/^End turn/));
  await cat.myTurn();
  await mice.click(control('Menu'), control('Resign'), control('Resign', 'dialog'));
  await mice.see(saying('.qc-ending', 'Zoé wins'));
}

async function asTheCat(cat: Visitor, server: Server) {
  await cat.click(control('Tablée'), control('Create a private room'), control('The cat'));
  await cat.click(control('More options'));
  await cat.fill(control(/^Maze number/), '7');
  const mice = await invite(cat, server);
  await cat.play(cell('e5'));
  await cat.see('[data-phase="cat_turn"]');

  const takeTurn = async () => {
    await cat.see('.qc-prompt.mine');
    const prey = [...(await maze(cat))].flatMap(([name, label]) => (MICE.test(label) ? name : []));
    await approach(cat, prey, 'wall|hole');
    await cat.play('.qc-token.primary');
  };
  await takeTurn();

  // The middle of the game is played with no page to draw it.
  const standIn = await Remote.standingIn(cat);
  await cat.open('about:blank');
  await huntAllButOne(standIn, mice);
  await cat.open(mice.url);
  while (await mice.myTurn()) {
    await walkTowards(mice, String(standIn.scene.view.cat));
    await takeTurn();
  }
  await cat.see(saying('.qc-ending', 'You win!'));
}

const layAnyPiece = (player: Remote) => player.act(player.state?.legal[0] ?? {});

async function duel(gold: Visitor, server: Server) {
  await gold.click(
    control('Tablée'),
    control('Duel'),
    control(/^Create a private room/, 'dialog'),
    control('Gold'),
  );
  const pink = await invite(gold, server);
  const place = async () => {
    await gold.see('.bc-prompt.mine');
    await gold.play(control('Place'));
    if (await pink.myTurn()) await layAnyPiece(pink);
  };
  await place();
  await place();

  const standIn = await Remote.standingIn(gold);
  await gold.open('about:blank');
  const mayClose = ({ state }: Remote) =>
    state?.game === 'boucles_duel' && state.view.ghosts.some(({ closes }) => closes);
  while ((await standIn.myTurn()) && !mayClose(standIn)) {
    await layAnyPiece(standIn);
    if (await pink.myTurn()) await layAnyPiece(pink);
  }
  await gold.open(pink.url);
  while (!pink.state?.outcome) await place();
  await gold.see(saying('.bc-ending', 'thread is closed'));
  const [own = 0, other = 0] = (await gold.texts('[data-score]')).map(Number);
  expect(await gold.has(saying('.bc-ending', 'You win!'))).toBe(
    pink.state?.outcome?.winner === 'first',
  );
  if (own !== other) expect(pink.state?.outcome?.winner).toBe(own > other ? 'first' : 'second');
}

/** The classic board's published solution. Two taps swap two pieces, or turn one. */
async function solitaire(player: Visitor) {
  await player.open('/play/boucles?board=classic');
  for (const move of ['e1 b5', 'e1 e1', 'f3 d5', 'f3 f3', 'd5 d5', 'f2 b3', 'e3 e3'])
    await player.play(...move.split(' ').map(cell));
  await player.see(saying('.bc-ending', 'Solved with 7 changed cells.'));
}

async function shunt(player: Visitor) {
  const place = (index: number) => `.sh-places button:nth-child(${index + 1})`;
  const train = async () =>
    (await player.labels('.sh-places button')).flatMap(
      (label) => /^\d+, ((?:gold )?(?!free)\w+)/.exec(label)?.[1] ?? [],
    );
  await player.click(control('Tablée'), control('Free play'), control('Uncouple 3 left'), place(2));
  await player.see(control('Uncouple 2 left'));
  for (let actions = 1; !(await player.has('.sh-ending')); actions++) {
    const cut = chooseCut(await train(), false, actions);
    await player.click(cut ? place(cut) : control(/^Call/));
    await player.see(`[data-actions="${actions + 1}"] .sh-yard:not([data-beat]), .sh-ending`);
  }
  await player.see(saying('.sh-ending', 'The track is full'));
}

for (const engine of ['webkit', 'firefox'] as const) {
  test(`in ${engine}, a friend is invited and every game is played`, async ({ arrive, server }) => {
    test.setTimeout(600_000);
    const player = await arrive(engine);
    await test.step('Quantum Cat, as the mice', () => asTheMice(player, server));
    await player.resize(DESKTOP);
    await test.step('Quantum Cat, as the cat', () => asTheCat(player, server));
    await test.step('Shunt', () => shunt(player));
    await player.resize(PHONE);
    await test.step('the Boucles duel', () => duel(player, server));
    await test.step('the Boucles solitaire', () => solitaire(player));
  });
}
