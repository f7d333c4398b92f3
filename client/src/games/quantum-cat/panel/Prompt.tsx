// The line that says whose turn it is and what they can do, with any choice that the moment offers.
import type { VNode } from 'preact';
import type { Mouse as MouseId } from '../../../generated/protocol';
import { Mouse } from '../art/Mouse';
import { Sprite } from '../art/Props';
import { Tip } from '../coach/Coach';
import type { Coaching } from '../coach/guided-game';
import type { Aids } from '../input/aids';
import type { TurnInput } from '../input/turn-input';
import { routesOf } from '../model/gesture';
import { type CatTableProps, offered, sideOf } from '../model/scene';
import { goAlong } from '../model/taps';
import { instruction } from '../sentences/prompt';
import { gameText, MOUSE_NAMES } from '../text';

interface Choice {
  mouse: MouseId;
  /** Absent where the mouse's face says it all. */
  name?: string;
  choose(): void;
}

function choicesOf(input: TurnInput): Choice[] {
  const { scene, gesture } = input;
  const { actions } = gameText();
  const { mice, phase } = scene.view;
  const routesTo = (cell?: string, name?: string): Choice[] =>
    routesOf(scene).flatMap((route) =>
      route.mouse && route.to === cell
        ? { mouse: route.mouse, name, choose: () => input.play(goAlong(route)) }
        : [],
    );
  if (gesture.mode === 'ask') return routesTo(gesture.to);
  if (gesture.mode === 'aim') {
    const prey = gesture.next === 'pounce' && mice.find(({ cell }) => cell === gesture.route.to);
    const choose = (): void => input.begin({ ...gesture, next: 'end' });
    return prey ? [{ mouse: prey.mouse, name: actions.spare, choose }] : [];
  }
  if (gesture.mode !== 'walk') return [];
  if (phase === 'cat_turn') {
    const [meal] = offered(scene, 'eat');
    return meal ? [{ mouse: meal.mouse, name: actions.spare, choose: input.endTurn }] : [];
  }
  // A tap on a second mouse chooses it, so sharing its cell is offered here.
  const chosen = mice.find(({ mouse }) => mouse === gesture.mouse);
  return [
    ...offered(scene, 'eat', 'free').map((action) => ({
      mouse: action.mouse,
      name: actions[action.type],
      choose: () => input.play({ plan: [action] }),
    })),
    ...routesTo(chosen?.cell, actions.join).filter(({ mouse }) => mouse === gesture.previous),
  ];
}

interface Props {
  table: CatTableProps;
  input: TurnInput;
  aids: Aids;
  coaching: Coaching;
}

export function Prompt({ table: { turn, players }, input, aids, coaching }: Props): VNode {
  const { prompts, sides } = gameText();
  const { scene, gesture, refusal } = input;
  const isMine = scene.legal.length > 0;
  const choices = input.isWaiting ? [] : choicesOf(input);
  const side = sideOf(turn ?? 'cat');
  const lead = isMine
    ? prompts.yourTurn
    : prompts.theirTurn({ name: players[side]?.name ?? sides[side].name });
  const detail = isMine
    ? instruction(scene, gesture, aids.on ? scene.view.risk : {})
    : prompts.watching[scene.view.phase];
  const tip = !refusal && !aids.pencilling && choices.length === 0 && coaching.tip;
  return (
    <div class={isMine ? 'qc-prompt mine' : 'qc-prompt'} data-tip={tip || undefined}>
      <p role="status" class={tip ? 'visually-hidden' : undefined}>
        <b>{aids.pencilling ? prompts.pencil.lead : lead}</b>{' '}
        {refusal ? <em>{refusal}</em> : aids.pencilling ? prompts.pencil.detail : detail}
      </p>
      {tip && <Tip tip={tip} onRead={coaching.next} />}
      {choices.map(({ mouse, name, choose }) => (
        <button
          key={`${name} ${mouse}`}
          type="button"
          class="button"
          aria-label={name ? `${name} (${MOUSE_NAMES[mouse]})` : MOUSE_NAMES[mouse]}
          onClick={choose}
        >
          <Sprite>
            <Mouse mouse={mouse} />
          </Sprite>
          {name}
        </button>
      ))}
    </div>
  );
}
