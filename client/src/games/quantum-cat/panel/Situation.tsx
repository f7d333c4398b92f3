// The strip above the buttons: the choices of the moment, and what the last turn brought.
import type { VNode } from 'preact';
import type { CatAction, Mouse as MouseId } from '../../../generated/protocol';
import { Mouse } from '../art/Mouse';
import { Sprite } from '../art/Props';
import type { TurnInput } from '../input/turn-input';
import { moveOf } from '../model/gesture';
import { type CatScene, inSetUp, offered } from '../model/scene';
import { turnsOf } from '../model/turns';
import { describeTurn } from '../sentences/describe';
import { gameText, MOUSE_NAMES } from '../text';

interface Props {
  scene: CatScene;
  input: TurnInput;
  /** The server lays the mice and the cheese. */
  instant: boolean;
}

interface Choice {
  mouse: MouseId;
  name: string;
  action: CatAction;
}

function choicesOf({ scene, input: { gesture } }: Props): Choice[] {
  if (gesture.mode !== 'walk') return [];
  const { view } = scene;
  const { actions } = gameText();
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

function remark({ scene, input, instant }: Props): string {
  const words = gameText();
  if (inSetUp(scene)) {
    if (instant) return words.instantSetUp.coming;
    return input.quickSetUp ? words.quickSetUpOn : words.goal;
  }
  const last = turnsOf(scene.events).at(-2);
  return last?.side ? describeTurn(last).join(' ') : words.goal;
}

export function Situation(props: Props): VNode {
  const { scene, input } = props;
  const choices = choicesOf(props);
  const mealInReach = input.gesture.mode === 'walk' && scene.view.reach.some(({ meal }) => meal);
  return (
    <div class="qc-situation">
      {choices.map(({ mouse, name, action }) => (
        <button
          key={`${action.type} ${mouse}`}
          type="button"
          class="button"
          aria-label={`${name} (${MOUSE_NAMES[mouse]})`}
          onClick={() => input.play(action)}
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
            checked={input.eats}
            onChange={(event) => input.setEats(event.currentTarget.checked)}
          />
          {gameText().actions.eatOnArrival}
        </label>
      )}
      {choices.length === 0 && <p class="qc-remark">{remark(props)}</p>}
    </div>
  );
}
