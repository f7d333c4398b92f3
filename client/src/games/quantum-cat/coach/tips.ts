// Chooses the coach's tip for a player of the mice, from the scene and the tips already read.
import type { CatEvent } from '../../../generated/protocol';
import { type CatScene, inSetUp, offered } from '../model/scene';
import { turnsOf } from '../model/turns';

export type Tip =
  | 'welcome'
  | 'placeMice'
  | 'placeCheese'
  | 'move'
  | 'eat'
  | 'endTurn'
  | 'cloud'
  | 'caught'
  | 'powers'
  | 'danger'
  | 'rotate'
  | 'holes'
  | 'playOn'
  | 'farewell';

/** The tips by priority, each with whether it applies now. */
function lessons(scene: CatScene): [Tip, boolean][] {
  const { view } = scene;
  const own = turnsOf(scene.events).flatMap(({ side, events }) => (side === 'mice' ? events : []));
  const did = (...types: CatEvent['type'][]): boolean =>
    own.some(({ type }) => types.includes(type));
  const playing = !inSetUp(scene);
  return [
    ['welcome', !playing && view.mice.length === 0],
    ['placeMice', view.phase === 'hide' || view.phase === 'place_mice'],
    ['placeCheese', view.phase === 'place_cheese'],
    ['move', playing && !did('mouse_moved')],
    ['endTurn', view.round === 1 && view.points === 0],
    ['eat', view.reach.some(({ meal }) => meal) && !did('cheese_eaten')],
    ['cloud', playing],
    ['caught', view.eaten_mice.length > 0],
    [
      'powers',
      offered(scene, 'dig', 'force', 'reveal').length > 0 && !did('dug', 'forced', 'revealed'),
    ],
    ['danger', view.round > 1],
    ['rotate', view.round > 1 && !did('rotated')],
    ['holes', view.round > 1],
  ];
}

/** `read` holds the tips that the player has dismissed, or has had a whole turn to read. */
export function tipFor(scene: CatScene, read: string[]): Tip {
  const due = lessons(scene).find(([tip, now]) => now && !read.includes(tip));
  if (due) return due[0];
  return read.includes('holes') && read.includes('powers') ? 'farewell' : 'playOn';
}
