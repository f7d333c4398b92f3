// The row of buttons that a turn is played with.
import type { ComponentChildren, VNode } from 'preact';
import type { CatAction, Rotation, Way } from '../../../generated/protocol';
import { text as shared } from '../../../i18n/text';
import { Icon } from '../../../ui/Icon';
import { IDLE } from '../gesture';
import type { Hand } from '../hand';
import { type CatScene, inSetUp, offered } from '../scene';
import { whyNot } from '../strings/prompt';
import { words } from '../strings/words';
import { Control } from './Control';

const WAYS: Way[] = ['anticlockwise', 'clockwise'];

interface Props {
  scene: CatScene;
  hand: Hand;
}

interface SendProps {
  hand: Hand;
  action: CatAction | undefined;
  excuse: string;
  class?: string;
  children: ComponentChildren;
}

function Send({ action, excuse, ...rest }: SendProps): VNode {
  const send = (click: MouseEvent): void => {
    // "End turn" takes the place of "Confirm", and must not catch the second half of a double click.
    if (action && !(action.type === 'end_turn' && click.detail > 1)) rest.hand.play(action);
  };
  return <Control {...rest} excuse={action ? null : excuse} onPress={send} />;
}

function Ways({ scene, hand, tried }: Props & { tried: Rotation | undefined }): VNode {
  const { ways, excuses } = words();
  return (
    <>
      {WAYS.map((way) => {
        const rotation = offered(scene, 'rotate').find(
          (it) => it.tile === tried?.tile && it.way === way,
        );
        const banned = scene.view.banned.some((it) => it.tile === tried?.tile && it.way === way);
        const excuse = banned ? excuses.banned : excuses.pickTile;
        return (
          <Control
            key={way}
            hand={hand}
            class="button square"
            label={ways[way]}
            pressed={way === tried?.way}
            excuse={rotation ? null : excuse}
            onPress={() => hand.begin({ mode: 'rotate', rotation })}
          >
            <Icon name={way} />
          </Control>
        );
      })}
    </>
  );
}

/** The first button both begins and cancels a gesture, so the keyboard's focus is never lost. */
export function Actions({ scene, hand }: Props): VNode {
  const { actions, excuses, powers } = words();
  const { gesture } = hand;
  if (inSetUp(scene)) {
    return (
      <div class="qc-actions">
        <Control
          hand={hand}
          class="button wide"
          pressed={hand.quickSetUp}
          onPress={() => hand.setQuickSetUp(!hand.quickSetUp)}
        >
          <Icon name={hand.quickSetUp ? 'check' : 'bolt'} />
          {actions.quickSetUp}
        </Control>
      </div>
    );
  }

  const idle = gesture.mode === 'walk';
  const tried = gesture.mode === 'rotate' ? gesture.rotation : undefined;
  const finish = {
    walk: {
      action: offered(scene, 'end_turn')[0],
      name: actions.endTurn,
      excuse: whyNot(scene, 'end_turn'),
    },
    rotate: {
      action: tried && { type: 'rotate' as const, ...tried },
      name: actions.confirm,
      excuse: excuses.pickTile,
    },
    reveal: {
      action: offered(scene, 'reveal')[0],
      name: powers.reveal.name,
      excuse: excuses.notYourTurn,
    },
    dig: null,
    force: null,
  }[gesture.mode];
  // Ending the turn is not urged while there are still points to spend.
  const urged = !idle || scene.view.reach.length === 0;

  return (
    <div class="qc-actions">
      <Control
        hand={hand}
        excuse={idle && offered(scene, 'rotate').length === 0 ? whyNot(scene, 'rotate') : null}
        onPress={() => hand.begin(idle ? { mode: 'rotate' } : IDLE)}
      >
        <Icon name={idle ? 'clockwise' : 'cross'} />
        {idle ? actions.rotate : shared().cancel}
      </Control>
      {idle && (
        <Send hand={hand} action={offered(scene, 'undo')[0]} excuse={whyNot(scene, 'undo')}>
          <Icon name="undo" />
          {actions.undo}
        </Send>
      )}
      {gesture.mode === 'rotate' && <Ways scene={scene} hand={hand} tried={tried} />}
      {finish && (
        <Send
          key="finish"
          hand={hand}
          class={urged ? 'button wide primary' : 'button wide'}
          action={finish.action}
          excuse={finish.excuse}
        >
          {finish.name}
        </Send>
      )}
    </div>
  );
}
