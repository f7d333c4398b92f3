// The coach's tips that are true at this moment of the player's turn, the most useful first.
import { type Gesture, routesOf } from '../model/gesture';
import { houseOf } from '../model/house';
import { riskGrade } from '../model/odds';
import { type CatScene, offered, tokensFor } from '../model/scene';
import { turnsOf } from '../model/turns';
import type { gameText } from '../text';

export type TipName = keyof ReturnType<typeof gameText>['tips'];
type Lessons = Partial<Record<TipName, boolean>>;

function forMice(scene: CatScene): Lessons {
  const { view } = scene;
  const [last, now] = turnsOf(scene.events).slice(-2);
  const routes = routesOf(scene);
  const isFresh = now?.events.length === 0;
  // One lesson to a turn, before the first move, so that none flashes by.
  return {
    welcome: view.round === 1 && isFresh,
    endTurn: view.round === 1 && view.points === 0,
    caught: isFresh && last?.events.some(({ type }) => type === 'mouse_eaten'),
    cloud: isFresh && view.round > 1 && (view.cloud?.length ?? 0) > 1,
    risk: isFresh && view.mice.some(({ cell }) => riskGrade(view.risk?.[cell])),
    eat: isFresh && view.cheeses_eaten === 0 && routes.some(({ meal }) => meal),
    holes: isFresh && view.round > 1,
    powers: isFresh && offered(scene, 'dig', 'force', 'reveal').length > 0,
    rotate: isFresh && view.round > 2 && houseOf(view).rotations,
  };
}

function forCat(scene: CatScene, gesture: Gesture): Lessons {
  const { view } = scene;
  const tokens = tokensFor(scene, 0);
  if (gesture.mode === 'aim') return { token: gesture.next !== 'rotate' };
  const isFresh = tokens.length > 0;
  return {
    prowl: isFresh && view.round === 1,
    pounce: isFresh && view.eaten_mice.length === 0 && routesOf(scene).some(({ meal }) => meal),
    forced: view.forced !== null && routesOf(scene).length > 0,
    seen: isFresh && view.last_seen?.round === view.round - 1,
    catCloud: isFresh && view.round > 1 && (view.cloud?.length ?? 0) > 1,
    saveToken: view.round > 1 && tokens.length > 1 && tokens.at(-1) === view.paws.at(-1)?.paws,
    ambush: isFresh && view.round > 1,
    catHoles: isFresh && view.round > 2,
    catRotate: isFresh && view.round > 2 && houseOf(view).rotations,
  };
}

export function trueTips(scene: CatScene, gesture: Gesture): TipName[] {
  const { phase } = scene.view;
  if (scene.legal.length === 0 || !['walk', 'aim'].includes(gesture.mode)) return [];
  const playing = phase === 'cat_turn' ? forCat(scene, gesture) : forMice(scene);
  const lessons = phase.endsWith('_turn') ? playing : { catWelcome: phase === 'hide' };
  return Object.entries(lessons).flatMap(([tip, isTrue]) => (isTrue ? (tip as TipName) : []));
}
