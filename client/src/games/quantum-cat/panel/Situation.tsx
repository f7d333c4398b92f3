// The strip above the buttons: the choices of the moment, and what the last turn brought.
import type { VNode } from 'preact';
import type { CatAction, Mouse as MouseId } from '../../../generated/protocol';
import { Mouse } from '../art/Mouse';
import { Sprite } from '../art/Props';
import { moveOf } from '../gesture';
import type { Hand } from '../hand';
import { type CatScene, inSetUp, offered } from '../scene';
import { describeTurn } from '../strings/describe';
import { MOUSE_NAMES, words } from '../strings/words';
import { turnsOf } from '../turns';

interface Props {
  scene: CatScene;
  hand: Hand;
}

interface Choice {
  mouse: MouseId;
  name: string;
  action: CatAction;
}

function choicesOf({ scene, hand: { gesture } }: Props): Choice[] {
  if (gesture.mode !== 'walk') return [];
  const { view } = scene;
  const { actions } = words();
  const eat = view.phase === 'cat_turn' ? actions.eatMouse : actions.eatCheese;
  const choices: Choice[] = offered(scene, 'eat', 'free').map((action) => ({
    mouse: action.mouse,
    name: action.type === 'eat' ? eat : actions.free,
    action,
  }));
  // A tap on a second mouse picks it up, so sharing its cell is offered here.
  const cell = view.mice.find(({ mouse }) => mouse === gesture.mouse)?.cell;
  const join = view.reach.find(({ mouse, to }) => mouse === gesture.previous && to === cell);
  if (join?.mouse) choices.push({ mouse: join.mouse, name: actions.join, action: moveOf(join) });
  return choices;
}

function remark(scene: CatScene): string {
  const text = words();
  if (inSetUp(scene)) return text.goal;
  const last = turnsOf(scene.events).at(-2);
  return last?.side ? describeTurn(last).join(' ') : text.goal;
}

export function Situation({ scene, hand }: Props): VNode {
  const choices = choicesOf({ scene, hand });
  const mealInReach = hand.gesture.mode === 'walk' && scene.view.reach.some(({ meal }) => meal);
  return (
    <div class="qc-situation">
      {choices.map(({ mouse, name, action }) => (
        <button
          key={`${action.type} ${mouse}`}
          type="button"
          class="button"
          aria-label={`${name} (${MOUSE_NAMES[mouse]})`}
          onClick={() => hand.play(action)}
        >
          <Sprite>
            <Mouse mouse={mouse} />
          </Sprite>
          {name}
        </button>
      ))}
      {mealInReach && (
        <label class="check">
          <input
            type="checkbox"
            checked={hand.eats}
            onChange={(event) => hand.setEats(event.currentTarget.checked)}
          />
          {words().actions.eatOnArrival}
        </label>
      )}
      {choices.length === 0 && <p class="qc-remark">{remark(scene)}</p>}
    </div>
  );
}
