// Chooses the coach's tip, from the scene and the tips already read.
import type { CatEvent } from '../../../generated/protocol';
import { type CatScene, inSetUp, offered, type Side } from '../model/scene';
import { turnsOf } from '../model/turns';
import type { gameText } from '../text';

type Tip = Exclude<
  keyof ReturnType<typeof gameText>['coach'],
  'coach' | 'next' | 'dismiss' | 'recall'
>;

/** The tips by priority, each with whether it applies. One that says to act applies only while that can be done. */
type Lessons = [Tip, boolean][];

function hasDone(scene: CatScene, side: Side): (...types: CatEvent['type'][]) => boolean {
  const own = turnsOf(scene.events).flatMap((turn) => (turn.side === side ? turn.events : []));
  return (...types) => own.some(({ type }) => types.includes(type));
}

function forMice(scene: CatScene): Lessons {
  const { view } = scene;
  const did = hasDone(scene, 'mice');
  const can = (...types: Parameters<typeof offered>[1][]): boolean =>
    offered(scene, ...types).length > 0;
  const playing = !inSetUp(scene);
  return [
    ['welcome', !playing && view.mice.length === 0],
    ['placeMice', can('place_mouse')],
    ['placeCheese', view.phase === 'place_cheese'],
    ['move', can('move') && !did('mouse_moved')],
    ['endTurn', view.round === 1 && view.points === 0],
    ['eat', view.reach.some(({ meal }) => meal) && !did('cheese_eaten')],
    ['cloud', playing],
    ['caught', view.eaten_mice.length > 0],
    ['powers', can('dig', 'force', 'reveal') && !did('dug', 'forced', 'revealed')],
    ['danger', view.round > 1],
    ['rotate', view.round > 1 && can('rotate') && !did('rotated')],
    ['holes', view.round > 1],
  ];
}

function forCat(scene: CatScene): Lessons {
  const { view } = scene;
  const did = hasDone(scene, 'cat');
  const can = (type: Parameters<typeof offered>[1]): boolean => offered(scene, type).length > 0;
  return [
    ['catWelcome', can('hide')],
    ['token', can('token') && !did('token')],
    ['prowl', can('move') && !did('cat_moved')],
    ['catEndTurn', view.round === 1 && can('end_turn') && !can('move')],
    ['pounce', view.reach.some(({ meal }) => meal) && !did('mouse_eaten')],
    ['forced', view.forced !== null],
    ['seen', view.eaten_mice.length > 0],
    ['catCloud', view.round > 1 || view.phase === 'mice_turn'],
    ['saveToken', view.round > 1 && can('token')],
    ['ambush', view.round > 1],
    ['catRotate', view.round > 1 && can('rotate') && !did('rotated')],
    ['catHoles', view.round > 2],
  ];
}

export function tipFor(scene: CatScene, side: Side, read: string[]): Tip {
  const lessons = side === 'cat' ? forCat(scene) : forMice(scene);
  const due = lessons.find(([tip, now]) => now && !read.includes(tip));
  if (due) return due[0];
  if (side === 'cat') return 'catPlayOn';
  return read.includes('holes') && read.includes('powers') ? 'farewell' : 'playOn';
}
