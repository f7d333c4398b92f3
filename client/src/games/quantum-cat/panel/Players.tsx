// The two sides: who plays them, whose turn it is, what they hold, and how near each is to winning.
import type { VNode } from 'preact';
import type { CatView } from '../../../generated/protocol';
import { formatList } from '../../../i18n/format';
import { text } from '../../../text';
import { Icon } from '../../../ui/Icon';
import { Mouse } from '../art/Mouse';
import { Portrait } from '../art/Portrait';
import { Cheese, PawToken, Sprite } from '../art/Props';
import { houseOf } from '../model/house';
import type { CatTableProps, Side } from '../model/scene';
import { gameText, MOUSE_NAMES } from '../text';

const SIDES: Side[] = ['cat', 'mice'];

function CatsHoldings({ view }: { view: CatView }): VNode {
  const { tokens, miceScore } = gameText();
  const caught = view.eaten_mice.map((mouse) => MOUSE_NAMES[mouse]);
  const score = miceScore({ count: caught.length, names: formatList(caught) });
  return (
    <>
      <p class="qc-rack">
        {view.paws.map(({ paws, face_up }) => {
          const state = face_up ? tokens.name : tokens.faceDown;
          const label = (view.forced === paws ? tokens.forced : state)({ paws });
          return (
            <span
              key={paws}
              role="img"
              aria-label={label}
              title={label}
              data-in-play={view.token === paws}
            >
              <Sprite>
                <PawToken paws={paws} faceUp={face_up} />
              </Sprite>
              {view.forced === paws && <Icon name="lock" />}
            </span>
          );
        })}
      </p>
      <p class="qc-score" role="img" aria-label={score} title={score}>
        <Sprite>
          <Mouse mouse={view.eaten_mice.at(-1) ?? 'mee'} />
        </Sprite>
        {caught.length}/{caught.length + view.mice.length || houseOf(view).mice}
      </p>
    </>
  );
}

function MicesHoldings({ view }: { view: CatView }): VNode {
  const { cheeseScore, bank } = gameText();
  const { cheeses } = houseOf(view);
  const score = cheeseScore({ eaten: view.cheeses_eaten, all: cheeses });
  const label = view.powers.length > 0 ? `${score} ${bank({ count: view.bank })}` : score;
  const kept = (place: number): string =>
    place >= view.cheeses_eaten - view.bank ? 'kept' : 'spent';
  return (
    <p class="qc-score qc-larder" role="img" aria-label={label} title={label}>
      <span class="qc-gauge">
        {Array.from({ length: cheeses }, (_, place) => (
          <i key={place} class={place < view.cheeses_eaten ? kept(place) : undefined} />
        ))}
      </span>
      <Sprite>
        <Cheese />
      </Sprite>
      {view.cheeses_eaten}/{cheeses}
    </p>
  );
}

export function Players({ scene: { view }, seat, turn, players }: CatTableProps): VNode {
  const { sides } = gameText();
  return (
    <ul class="qc-players">
      {SIDES.map((side) => (
        <li key={side} aria-current={side === turn} data-side={side}>
          <Portrait seat={side} />
          <div class="qc-name">
            <span class="visually-hidden">{sides[side].name}, </span>
            <bdi>{players[side]?.name ?? sides[side].name}</bdi>
            {side === seat && <small>{text().room.you}</small>}
            {players[side]?.badge}
          </div>
          <div class="qc-holdings">
            {side === 'cat' ? <CatsHoldings view={view} /> : <MicesHoldings view={view} />}
          </div>
        </li>
      ))}
    </ul>
  );
}
