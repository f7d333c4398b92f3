// The one row of buttons that a turn is played with. It changes with the gesture under way.
import type { VNode } from 'preact';
import type { CatAction } from '../../../generated/protocol';
import { text } from '../../../text';
import { Cheese, PawToken, Sprite } from '../art/Props';
import type { TurnInput } from '../input/turn-input';
import {
  eventsOf,
  type Gesture,
  IDLE,
  moveOf,
  previewOf,
  ROTATING,
  rotationsOf,
  routesOf,
} from '../model/gesture';
import { houseOf } from '../model/house';
import { offered, tokensFor } from '../model/scene';
import { aimAt } from '../model/taps';
import { turnsOf } from '../model/turns';
import { whyNot } from '../sentences/prompt';
import { gameText } from '../text';
import { Control } from './Control';
import { PowerChoice, PowerConfirmation } from './Powers';

type Props<Mode = Gesture['mode']> = {
  input: TurnInput;
  gesture: Extract<Gesture, { mode: Mode }>;
};

function Cancel({ input }: { input: TurnInput }): VNode {
  const onPress = (): void => input.begin(IDLE);
  return (
    <Control input={input} look="square" icon="cross" label={text().cancel} onPress={onPress} />
  );
}

interface TokensProps {
  input: TurnInput;
  tokens: number[];
  /** The word on each token's button. The first is the one that is proposed. */
  names?: [string, string];
  /** What follows the token. */
  plan: CatAction[];
  next?: Gesture;
}

/** The cat confirms what it has sketched by picking the token that pays for it. */
function Tokens({ input, tokens, names, plan, next }: TokensProps): VNode {
  const button = (paws: number, place: number): VNode => {
    const name = names?.[place > 0 ? 1 : 0];
    const token = gameText().tokens.name({ paws });
    return (
      <Control
        key={paws}
        input={input}
        look={`qc-token ${names && place === 0 ? 'primary wide' : ''}`}
        label={name ? `${token}: ${name}` : token}
        art={
          <Sprite>
            <PawToken paws={paws} />
          </Sprite>
        }
        onPress={() =>
          input.play(
            { plan: [{ type: 'token', paws }, ...plan], guess: eventsOf(input.gesture) },
            next,
          )
        }
      >
        {(place === 0 || tokens.length < 4) && name}
      </Control>
    );
  };
  return <>{tokens.map(button)}</>;
}

function Aiming({ input, gesture }: Props<'aim'>): VNode {
  const { actions, refusals } = gameText();
  const { scene } = input;
  const { route, next } = gesture;
  const walk = route.cost > 0 ? [moveOf(route)] : [];
  const withSpare = tokensFor(scene, route.cost + 1);
  if (next === 'rotate')
    return <Tokens input={input} tokens={withSpare} plan={walk} next={ROTATING} />;
  const prey = scene.view.mice.find(({ cell }) => cell === route.to);
  const pounces = next === 'pounce' && prey;
  const going = route.cost > 0 ? actions.go : actions.stay;
  return (
    <>
      {houseOf(scene.view).rotations && (
        <Control
          input={input}
          look="square"
          icon="clockwise"
          label={actions.thenRotate}
          blocked={withSpare.length === 0 && refusals.noPointToSpare}
          onPress={() => input.begin({ ...gesture, next: 'rotate' })}
        />
      )}
      <Tokens
        input={input}
        tokens={tokensFor(scene, route.cost)}
        names={[pounces ? actions.pounce : going, actions.bluff]}
        plan={[...walk, pounces ? { type: 'eat', mouse: prey.mouse } : { type: 'end_turn' }]}
      />
    </>
  );
}

function Rotating({ input, gesture }: Props<'rotate'>): VNode {
  const { actions, refusals, ways, points, prompts } = gameText();
  const { scene } = input;
  const { tile, quarters } = gesture;
  const arrow = (by: 1 | -1): VNode => {
    const way = by > 0 ? 'clockwise' : 'anticlockwise';
    const isBanned = scene.view.banned.some((it) => it.tile === tile && it.way === way);
    const isOffered = quarters + by === 0 || previewOf(scene, tile, quarters + by);
    const whyNot = isBanned ? refusals.banned : refusals.noFurther;
    return (
      <Control
        input={input}
        look="qc-arrow"
        icon={way}
        label={ways[way]}
        blocked={tile ? !isOffered && whyNot : prompts.pickTile}
        onPress={() => input.begin({ ...gesture, quarters: quarters + by })}
      />
    );
  };
  const [first, ...rest] = rotationsOf(tile, quarters).map(
    (it): CatAction => ({ type: 'rotate', ...it }),
  );
  const tokens = tokensFor(scene, Math.abs(quarters));
  return (
    <>
      <span class="qc-arrows" data-counts-taps>
        {arrow(-1)}
        {arrow(1)}
      </span>
      {first && tokens.length > 0 ? (
        <Tokens input={input} tokens={tokens} plan={[first, ...rest]} />
      ) : (
        <Control
          input={input}
          look="primary wide"
          note={first && points({ count: Math.abs(quarters) })}
          blocked={!first && (tile ? prompts.turnTile : prompts.pickTile)}
          onPress={() => first && input.play({ plan: [first, ...rest], guess: eventsOf(gesture) })}
        >
          {actions.confirm}
        </Control>
      )}
    </>
  );
}

function Finish({ input }: { input: TurnInput }): VNode {
  const { actions } = gameText();
  const { scene } = input;
  const { view } = scene;
  const [meal] = view.phase === 'cat_turn' ? offered(scene, 'eat') : [];
  const staying = routesOf(scene).find(({ cost }) => cost === 0);
  if (meal || staying?.meal) {
    const pounce = (): void =>
      staying ? input.begin(aimAt(staying)) : meal && input.play({ plan: [meal] });
    return (
      <Control input={input} look="primary wide" onPress={pounce}>
        {actions.pounce}
      </Control>
    );
  }
  const isMine = scene.legal.length > 0;
  const done = [...(turnsOf(scene.events).at(-1)?.events ?? []), ...input.guessed];
  const isUntouched = isMine && done.every(({ type }) => type === 'token');
  const unused = isMine && !input.isWaiting && routesOf(scene).length > 0 ? (view.points ?? 0) : 0;
  const mayEnd = staying || offered(scene, 'end_turn').length > 0;
  return (
    <Control
      input={input}
      look={isMine && !isUntouched && unused === 0 ? 'primary wide' : 'wide'}
      note={unused > 0 && actions.unused({ count: unused })}
      blocked={!mayEnd && whyNot(scene, 'end_turn')}
      onPress={staying ? () => input.begin(aimAt(staying)) : input.endTurn}
    >
      {isUntouched ? actions.pass : actions.endTurn}
    </Control>
  );
}

function Usual({ input, hasPowers }: { input: TurnInput; hasPowers: boolean }): VNode {
  const { actions, bank } = gameText();
  const { scene } = input;
  const [undo] = offered(scene, 'undo');
  return (
    <>
      <Control
        input={input}
        look="stacked"
        icon="undo"
        blocked={!undo && whyNot(scene, 'undo')}
        onPress={() => undo && input.play({ plan: [undo] })}
      >
        {actions.undo}
      </Control>
      {houseOf(scene.view).rotations && (
        <Control
          input={input}
          look="stacked qc-rotate"
          icon="clockwise"
          blocked={!scene.view.previews?.length && whyNot(scene, 'rotate')}
          onPress={() => input.begin(ROTATING)}
        >
          {actions.rotate}
        </Control>
      )}
      {hasPowers && scene.view.powers.length > 0 && (
        <Control
          input={input}
          look="stacked qc-powers"
          label={`${bank({ count: scene.view.bank })} ${actions.powers}`}
          art={
            <b>
              <Sprite>
                <Cheese />
              </Sprite>
              {scene.view.bank}
            </b>
          }
          onPress={() => input.begin({ mode: 'powers' })}
        >
          {actions.powers}
        </Control>
      )}
      <Finish input={input} />
    </>
  );
}

export function Tray({ input, hasPowers }: { input: TurnInput; hasPowers: boolean }): VNode {
  const { gesture } = input;
  const isUsual = gesture.mode === 'walk' || gesture.mode === 'ask';
  // Keyed, so that no button inherits the focus, and a second Enter, from the one that it replaces.
  return (
    <div key={isUsual || gesture.mode} class="qc-tray">
      {isUsual ? <Usual input={input} hasPowers={hasPowers} /> : <Cancel input={input} />}
      {gesture.mode === 'aim' && <Aiming input={input} gesture={gesture} />}
      {gesture.mode === 'rotate' && <Rotating input={input} gesture={gesture} />}
      {gesture.mode === 'powers' && <PowerChoice input={input} />}
      {(gesture.mode === 'force' || gesture.mode === 'reveal') && (
        <PowerConfirmation input={input} power={gesture.mode} />
      )}
    </div>
  );
}
