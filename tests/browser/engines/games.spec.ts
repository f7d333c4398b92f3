// In each engine, a friend is invited and every game is played to its end with the pointer.
import { expect } from '@playwright/test';
import { MICE, nearestMove } from '../play';
import { chooseCut } from '../shunt-play';
import { ENGINES, test } from './fixtures';
import { control, saying, type Visitor } from './visitor';

const DESKTOP = { width: 1280, height: 720 };

const cell = (name: string) => `[data-cell="${name}"]`;

async function invite(host: Visitor, friend: Visitor) {
  await host.click(control('Create the room'));
  await friend.open(await host.value('.invitation input'));
  await friend.see(saying('.seats', 'Zoé'));
  if (await friend.has(control('Your name'))) await friend.fill(control('Your name'), 'Max');
  await friend.click(control('Sit down and play'));
}

async function maze(player: Visitor): Promise<Map<string, string>> {
  return new Map((await player.labels('[data-cell]')).map((label) => [label.slice(0, 2), label]));
}

async function approach(player: Visitor, goals: string[], blocks: string) {
  const name = nearestMove(await maze(player), goals, blocks);
  if (name) await player.play(cell(name));
}

async function quantumCat(cat: Visitor, mice: Visitor) {
  await cat.open('/');
  await cat.fill(control('Your name'), 'Zoé');
  await cat.click(control('Create a private room'), control('The cat'));
  await cat.fill(control(/^Maze number/), '7');
  await invite(cat, mice);
  for (const player of [cat, mice]) await player.click(control('Quick set-up'));
  await cat.see('[data-phase="cat_turn"]');

  for (;;) {
    await cat.see('.qc-prompt.mine');
    await cat.play('.qc-token:nth-last-child(1 of [aria-disabled="false"])');
    const prey = [...(await maze(cat))].flatMap(([name, label]) => (MICE.test(label) ? name : []));
    if (await cat.has('[data-tap="eat"]')) await cat.play('[data-tap="eat"]');
    else await approach(cat, prey, 'wall|hole');
    // A meal ends the turn by itself.
    if (await cat.has('.qc-prompt.mine')) await cat.play(control('End turn'));
    if (await cat.has('.qc-ending')) break;

    // Obliging mice walk towards the cat, which keeps the game short.
    await mice.see('.qc-prompt.mine');
    expect(await mice.count('[data-piece="cat"]')).toBe(0);
    const lair = await cat.read('[data-piece="cat"]', ([it]) => it?.getAttribute('data-at'));
    await mice.click('[data-tap="select"]');
    await approach(mice, [String(lair)], 'wall');
    await mice.play(control('End turn'));
  }
  await cat.see(saying('.qc-ending', 'You win!'));
  await mice.see(saying('.qc-ending', 'Zoé wins'));
}

async function duel(gold: Visitor, pink: Visitor) {
  await gold.open('/');
  await gold.click(control('Duel'), control('Gold'));
  await invite(gold, pink);
  for (let move = 0; !(await gold.has('.bc-ending')); move++) {
    const player = move % 2 ? pink : gold;
    await player.see('.bc-prompt.mine');
    await player.play(control('Place'));
    await gold.see(move % 2 ? '.bc-prompt.mine, .bc-ending' : '.bc-prompt:not(.mine), .bc-ending');
  }
  for (const player of [gold, pink]) await player.see(saying('.bc-ending', 'thread is closed'));
  const [first = 0, second = 0] = (await gold.texts('[data-score]')).map(Number);
  await (first > second ? gold : pink).see(saying('.bc-ending', 'You win!'));
}

/** The classic board's published solution. Two taps swap two pieces, or turn one. */
async function solitaire(player: Visitor) {
  await player.open('/');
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
  await player.open('/');
  await player.click(control('Free play'), control('Uncouple 3 left'), place(2));
  await player.see(control('Uncouple 2 left'));
  for (let actions = 1; !(await player.has('.sh-ending')); actions++) {
    const cut = chooseCut(await train(), false, actions);
    await player.click(cut ? place(cut) : control(/^Call/));
    await player.see(`[data-actions="${actions + 1}"] .sh-yard:not([data-beat]), .sh-ending`);
  }
  await player.see(saying('.sh-ending', 'The track is full'));
}

for (const engine of ENGINES) {
  test(`in ${engine}, a friend is invited and every game is played`, async ({ arrive }) => {
    test.setTimeout(600_000);
    const [host, friend] = [await arrive(engine), await arrive(engine)];
    await host.resize(DESKTOP);
    await test.step('Quantum Cat', () => quantumCat(host, friend));
    await test.step('the Boucles duel', () => duel(host, friend));
    await test.step('the Boucles solitaire', () => solitaire(friend));
    await test.step('Shunt', () => shunt(host));
  });
}
