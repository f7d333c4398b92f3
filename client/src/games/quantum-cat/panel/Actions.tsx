// The row of buttons that a turn is played with.
import type { ComponentChildren, VNode } from 'preact';
import type { CatAction } from '../../../generated/protocol';
import { text } from '../../../text';
import { Icon } from '../../../ui/Icon';
import type { TurnInput } from '../input/turn-input';
import { IDLE } from '../model/gesture';
import { type CatScene, inSetUp, offered } from '../model/scene';
import { whyNot } from '../sentences/prompt';
import { gameText } from '../text';
import { Control } from './Control';

interface Props {
  scene: CatScene;
  input: TurnInput;
  /** The server lays the mice and the cheese. */
  instant: boolean;
}

interface SendProps {
  input: TurnInput;
  action: CatAction | undefined;
  blockedReason: string;
  class?: string;
  children: ComponentChildren;
}

function Send({ action, blockedReason, ...rest }: SendProps): VNode {
  const send = (): void => {
    if (action) rest.input.play(action);
  };
  return <Control {...rest} blockedReason={action ? null : blockedReason} onPress={send} />;
}

export function Actions({ scene, input, instant }: Props): VNode {
  const { actions, blockedReasons, powers } = gameText();
  const { gesture } = input;
  // In an instant set-up, the mice have nothing to place.
  if (inSetUp(scene) && (!instant || scene.legal.length > 0)) {
    return (
      <div class="qc-actions">
        <Control
          input={input}
          class="button wide"
          pressed={input.quickSetUp}
          onPress={() => input.setQuickSetUp(!input.quickSetUp)}
        >
          <Icon name={input.quickSetUp ? 'check' : 'bolt'} />
          {actions.quickSetUp}
        </Control>
      </div>
    );
  }

  const idle = gesture.mode === 'walk';
  const finish = {
    walk: {
      action: offered(scene, 'end_turn')[0],
      name: actions.endTurn,
      blockedReason: whyNot(scene, 'end_turn'),
    },
    reveal: {
      action: offered(scene, 'reveal')[0],
      name: powers.reveal.name,
      blockedReason: blockedReasons.notYourTurn,
    },
    rotate: null,
    dig: null,
    force: null,
  }[gesture.mode];
  // "End turn" is not highlighted while there are still points to spend.
  const highlighted = !idle || scene.view.reach.length === 0;

  return (
    <div class="qc-actions">
      <Control
        input={input}
        blockedReason={
          idle && offered(scene, 'rotate').length === 0 ? whyNot(scene, 'rotate') : null
        }
        onPress={() => input.begin(idle ? { mode: 'rotate' } : IDLE)}
      >
        <Icon name={idle ? 'clockwise' : 'cross'} />
        {idle ? actions.rotate : text().cancel}
      </Control>
      {idle && (
        <Send
          input={input}
          action={offered(scene, 'undo')[0]}
          blockedReason={whyNot(scene, 'undo')}
        >
          <Icon name="undo" />
          {actions.undo}
        </Send>
      )}
      {finish && (
        // Keyed, so that "End turn" does not inherit the focus from "Reveal", and a second Enter.
        <Send
          key={gesture.mode}
          input={input}
          class={highlighted ? 'button wide primary' : 'button wide'}
          action={finish.action}
          blockedReason={finish.blockedReason}
        >
          {finish.name}
        </Send>
      )}
    </div>
  );
}
