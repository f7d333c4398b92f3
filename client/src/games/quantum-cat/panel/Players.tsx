// The two sides: who plays them, whose turn it is, and how near each is to winning.
import type { VNode } from 'preact';
import { formatList } from '../../../i18n/format';
import { text } from '../../../text';
import { Mouse } from '../art/Mouse';
import { Portrait } from '../art/Portrait';
import { Cheese, Sprite } from '../art/Props';
import type { CatTableProps, Side } from '../model/scene';
import { gameText, MOUSE_NAMES } from '../text';

const CHEESES = 9;
const SIDES: Side[] = ['cat', 'mice'];

function Score({ side, scene: { view } }: Pick<CatTableProps, 'scene'> & { side: Side }): VNode {
  if (side === 'mice') {
    return (
      <p
        class="qc-score"
        role="img"
        aria-label={gameText().cheeseScore(view.cheeses_eaten, CHEESES)}
      >
        <Sprite>
          <Cheese />
        </Sprite>
        <span class="qc-gauge">
          <span style={{ width: `${(100 * view.cheeses_eaten) / CHEESES}%` }} />
        </span>
        {view.cheeses_eaten}/{CHEESES}
      </p>
    );
  }
  const caught = view.eaten_mice.map((mouse) => MOUSE_NAMES[mouse]);
  return (
    <p
      class="qc-score"
      role="img"
      aria-label={gameText().miceScore(caught)}
      title={formatList(caught)}
    >
      {view.eaten_mice.map((mouse) => (
        <Sprite key={mouse}>
          <Mouse mouse={mouse} />
        </Sprite>
      ))}
      {view.mice.map(({ mouse }) => (
        <span key={mouse} class="qc-plate" />
      ))}
    </p>
  );
}

export function Players({ scene, seat, turn, players }: CatTableProps): VNode {
  return (
    <ul class="qc-players">
      {SIDES.map((side) => (
        <li key={side} aria-current={side === turn} data-side={side}>
          <Portrait seat={side} />
          <div>
            <p class="qc-name">
              <span class="visually-hidden">{gameText().sides[side].name}, </span>
              <bdi>{players[side]?.name ?? gameText().sides[side].name}</bdi>
              {side === seat && <small>{text().room.you}</small>}
            </p>
            <div class="qc-standing">
              <Score side={side} scene={scene} />
              {players[side]?.badge}
            </div>
          </div>
        </li>
      ))}
    </ul>
  );
}
