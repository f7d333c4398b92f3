// How a remote player plays Quantum Cat.
import type { CatAction, CatView, Mouse } from '../../client/src/generated/protocol';
import { nearestMove, STEPS } from './play';
import type { Remote } from './remote';

const OPPOSITE: Record<string, string> = { north: 's', south: 'n', east: 'w', west: 'e' };
const CELLS = [...'abcdefghi'].flatMap((column) => [...'123456789'].map((row) => column + row));

const offered = (player: Remote, type: CatAction['type']) =>
  player.scene.legal.filter((action) => action.type === type);

/** Plays the last action of this type that is on offer, and answers whether there was one. */
async function play(player: Remote, type: CatAction['type']): Promise<boolean> {
  const action = offered(player, type).at(-1);
  if (action) await player.act(action);
  return action !== undefined;
}

/** The cat hides on e5, and the rest goes where the server suggests. */
export async function setUp(player: Remote): Promise<void> {
  const isOver = () => player.state && player.scene.view.phase.endsWith('_turn');
  for (;;) {
    await player.until(() => isOver() || player.state?.legal.length);
    if (isOver()) return;
    await player.act(player.scene.view.suggestion ?? { type: 'hide', cell: 'e5' });
  }
}

/** The cat picks its highest token, and nobody moves. */
export async function passTurn(player: Remote): Promise<void> {
  await player.myTurn();
  await play(player, 'token');
  await player.act({ type: 'end_turn' });
}

/** The cells as `nearestMove` reads them. A wall is listed under either of its two cells. */
function labelled({ walls, holes, reach, phase }: CatView): Map<string, string> {
  const closed = walls.filter((wall) => phase === 'cat_turn' || !holes.includes(wall));
  const label = (cell: string) => {
    const sides = Object.entries(STEPS).filter(([way, [x, y]]) => {
      const next = String.fromCharCode(cell.charCodeAt(0) + x, cell.charCodeAt(1) + y);
      return closed.includes(cell + way[0]) || closed.includes(next + OPPOSITE[way]);
    });
    const stop = reach.some(({ to }) => to === cell) ? 'move here' : '';
    return [stop, ...sides.map(([way]) => `wall to the ${way}`)].join();
  };
  return new Map(CELLS.map((cell) => [cell, label(cell)]));
}

/** Makes the move that ends nearest to a goal, with any mouse unless one is named. */
async function approach(player: Remote, goals: string[], walker?: Mouse): Promise<void> {
  const reach = player.scene.view.reach.filter(({ mouse }) => !walker || mouse === walker);
  const view = { ...player.scene.view, reach };
  const to = nearestMove(labelled(view), goals, 'wall');
  const move = view.reach.find((it) => it.to === to);
  if (move) await player.act({ type: 'move', mouse: move.mouse, to: move.to });
}

export const mealInReach = ({ scene }: Remote) => scene.view.reach.some(({ meal }) => meal);
const prey = ({ scene }: Remote) => scene.view.mice.map(({ cell }) => cell);

/** One turn of a cat that goes for the nearest mouse. A meal ends the turn by itself. */
export async function hunt(cat: Remote): Promise<void> {
  await play(cat, 'token');
  if (await play(cat, 'eat')) return;
  const meals = cat.scene.view.reach.filter(({ meal }) => meal).map(({ to }) => to);
  await approach(cat, meals.length > 0 ? meals : prey(cat));
  if (!(await play(cat, 'eat'))) await play(cat, 'end_turn');
}

/** Hunts until a mouse is in reach, and ends that turn without eating it. */
export async function spareAMouse(cat: Remote): Promise<void> {
  for (let spared = false; !spared && (await cat.myTurn()); ) {
    await play(cat, 'token');
    spared = mealInReach(cat) || offered(cat, 'eat').length > 0;
    if (!spared) await approach(cat, prey(cat));
    await play(cat, 'end_turn');
  }
}

/** One turn of obliging mice, who keep a game short by walking towards the cat. */
export async function walkTowards(mice: Remote, lair: string): Promise<void> {
  await mice.myTurn();
  await approach(mice, [lair]);
  await play(mice, 'end_turn');
}

/** From the mice's turn, to the first turn of theirs in which one mouse is left. */
export async function huntAllButOne(cat: Remote, mice: Remote, eachRound = async () => {}) {
  await cat.until(() => cat.state);
  while ((await mice.myTurn()) && mice.scene.view.mice.length > 1) {
    await eachRound();
    await walkTowards(mice, String(cat.scene.view.cat));
    await cat.myTurn();
    await hunt(cat);
  }
}

/** A cat that moves only when a forced token makes it leaves the mice to their cheese. */
export async function idleToTheEnd(cat: Remote): Promise<void> {
  while (await cat.myTurn()) {
    for (const type of ['end_turn', 'token', 'eat', 'move'] as const)
      if (await play(cat, type)) break;
  }
}

/** From the mice's turn, to a turn of theirs that has just begun and in which `enough` holds. */
export async function forage(cat: Remote, mice: Remote, enough: (mice: Remote) => boolean) {
  for (let round = 0; (await mice.myTurn()) && !enough(mice); round++) {
    if (round === 30) throw new Error('The mice found too little cheese');
    await approach(mice, mice.scene.view.cheeses);
    await play(mice, 'eat');
    await mice.act({ type: 'end_turn' });
    await passTurn(cat);
  }
}

/** From the mice's turn, until two of them can reach the same empty cell. Answers that cell. */
export async function gather(cat: Remote, mice: Remote): Promise<string> {
  while (await mice.myTurn()) {
    const { reach, cheeses, mice: all } = mice.scene.view;
    const taken = [...cheeses, ...prey(mice)];
    const shared = reach.find(
      ({ to, mouse }) =>
        !taken.includes(to) && reach.some((it) => it.to === to && it.mouse !== mouse),
    );
    if (shared) return shared.to;
    await approach(mice, prey(mice).slice(1), all[0]?.mouse);
    await mice.act({ type: 'end_turn' });
    await passTurn(cat);
  }
  throw new Error('The mice never met');
}
