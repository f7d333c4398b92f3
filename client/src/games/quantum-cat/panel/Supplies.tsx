// What each side has to spend: the cat's paw tokens, and the mice's cheese with what it buys.
import type { VNode } from 'preact';
import type { PawView, Power, PowerView } from '../../../generated/protocol';
import { Icon, type IconName } from '../../../ui/Icon';
import { Cheese, PawToken, Sprite } from '../art/Props';
import type { TurnInput } from '../input/turn-input';
import { IDLE } from '../model/gesture';
import { type CatScene, offered } from '../model/scene';
import { gameText } from '../text';
import { Control } from './Control';

const POWER_ICONS: Record<Power, IconName> = { dig: 'arch', force: 'lock', reveal: 'eye' };

interface Props {
  scene: CatScene;
  input: TurnInput;
}

function Token({ scene, input, token: { paws, face_up } }: Props & { token: PawView }): VNode {
  const { tokens } = gameText();
  const action = offered(scene, input.gesture.mode === 'force' ? 'force' : 'token').find(
    (choice) => choice.paws === paws,
  );
  const forced = scene.view.forced === paws;
  const inPlay = scene.view.token === paws;
  const blockedReason = face_up ? tokens.notNow : tokens.faceDown;
  return (
    <Control
      input={input}
      class="qc-token"
      label={forced ? tokens.forced(paws) : tokens.name(paws, face_up)}
      pressed={inPlay}
      blockedReason={action ? null : blockedReason}
      onPress={() => {
        if (action) input.play(action);
      }}
    >
      <Sprite>
        <PawToken paws={paws} faceUp={face_up} />
      </Sprite>
      {forced && <Icon name="lock" />}
    </Control>
  );
}

function PowerButton({ scene, input, offer }: Props & { offer: PowerView }): VNode {
  const { power, price, obstacle } = offer;
  const words = gameText();
  const { name, effect } = words.powers[power];
  const usable = offered(scene, power).length > 0;
  const blockedReason = usable ? null : words.obstacles[obstacle ?? 'not_mice_turn'];
  const chosen = input.gesture.mode === power;
  return (
    <Control
      input={input}
      class="button qc-power"
      pressed={chosen}
      blockedReason={blockedReason && `${effect} ${blockedReason}`}
      onPress={() => input.begin(chosen ? IDLE : { mode: power })}
    >
      <Icon name={POWER_ICONS[power]} />
      <span class="name">{name}</span>
      <span class="price">
        {price}
        <span class="visually-hidden"> {words.priceUnit}</span>
        <Sprite>
          <Cheese />
        </Sprite>
      </span>
      <small>
        {obstacle === 'no_wall_to_dig' || obstacle === 'already_forced' ? blockedReason : effect}
      </small>
    </Control>
  );
}

export function Supplies(props: Props): VNode {
  const { view } = props.scene;
  const words = gameText();
  return (
    <div class="qc-supplies">
      <fieldset class="qc-tokens">
        <legend>{words.tokens.title}</legend>
        {view.paws.map((token) => (
          <Token key={token.paws} token={token} {...props} />
        ))}
      </fieldset>
      <div class="qc-bank" role="img" aria-label={`${words.bank} ${view.bank}`} title={words.bank}>
        <span class="caption">{words.bank}</span>
        <Sprite>
          <Cheese />
        </Sprite>
        <b>{view.bank}</b>
      </div>
      <div class="qc-powers">
        {view.powers.map((offer) => (
          <PowerButton key={offer.power} offer={offer} {...props} />
        ))}
      </div>
    </div>
  );
}
