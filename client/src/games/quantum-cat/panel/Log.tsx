// The turn log, newest turn first.
import type { VNode } from 'preact';
import { Portrait } from '../art/Portrait';
import { houseOf } from '../model/house';
import type { CatScene } from '../model/scene';
import { turnsOf } from '../model/turns';
import { describeTurn } from '../sentences/describe';
import { differences } from '../sentences/house';
import { gameText } from '../text';

export function Log({ scene: { events, view } }: { scene: CatScene }): VNode {
  const { log, maze } = gameText();
  const turns = turnsOf(events).filter(
    (turn, index, all) => turn.events.length > 0 || (turn.side && index < all.length - 1),
  );
  return (
    <div class="qc-log">
      {turns.length === 0 && <p>{log.empty}</p>}
      <ol>
        {turns.reverse().map((turn) => (
          <li key={`${turn.round} ${turn.side}`}>
            {turn.side && <Portrait seat={turn.side} />}
            <p>
              <b>{turn.side ? log.round({ round: turn.round }) : log.setUp}</b>{' '}
              {describeTurn(turn).join(' ')}
            </p>
          </li>
        ))}
      </ol>
      <p class="hint">{maze({ number: String(view.maze) })}</p>
      <p class="hint">{differences(houseOf(view)).join(' ')}</p>
    </div>
  );
}
