// What the mice can buy with their cheese.
import type { VNode } from 'preact';
import type { Power, PowerView } from '../../../generated/protocol';
import { Cheese, PawToken, Sprite } from '../art/Props';
import type { TurnInput } from '../input/turn-input';
import { offered } from '../model/scene';
import { gameText } from '../text';
import { Control } from './Control';

export function PowerChoice({ input }: { input: TurnInput }): VNode {
  const { powers, obstacles, price: priceInWords } = gameText();
  const button = ({ power, price, obstacle }: PowerView): VNode => {
    const { name, effect } = powers[power];
    const isOffered = offered(input.scene, power).length > 0;
    return (
      <Control
        key={power}
        input={input}
        look="stacked wide"
        label={`${priceInWords({ count: price })} ${name}. ${effect}`}
        art={
          <b>
            <Sprite>
              <Cheese />
            </Sprite>
            {price}
          </b>
        }
        blocked={!isOffered && `${effect} ${obstacles[obstacle ?? 'not_mice_turn']}`}
        onPress={() => input.begin({ mode: power })}
      >
        {name}
      </Control>
    );
  };
  return <>{input.scene.view.powers.map(button)}</>;
}

export function PowerConfirmation({
  input,
  power,
}: {
  input: TurnInput;
  power: Exclude<Power, 'dig'>;
}): VNode {
  const { powers, tokens } = gameText();
  return (
    <>
      {offered(input.scene, power).map((action) => {
        const onPress = (): void => input.play({ plan: [action] });
        return action.type === 'force' ? (
          <Control
            key={action.paws}
            input={input}
            look="qc-token"
            label={tokens.name({ paws: action.paws })}
            art={
              <Sprite>
                <PawToken paws={action.paws} />
              </Sprite>
            }
            onPress={onPress}
          />
        ) : (
          <Control key={power} input={input} look="primary wide" icon="eye" onPress={onPress}>
            {powers.reveal.name}
          </Control>
        );
      })}
    </>
  );
}
