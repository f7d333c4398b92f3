// The turn log, newest turn first.
import type { VNode } from 'preact';
import type { CatEvent } from '../../../generated/protocol';
import { Portrait } from '../art/Portrait';
import { turnsOf } from '../model/turns';
import { describeTurn } from '../sentences/describe';
import { gameText } from '../text';

export function Log({ events, maze }: { events: CatEvent[]; maze: number }): VNode {
  const words = gameText();
  const turns = turnsOf(events).filter(
    (turn, index, all) => turn.events.length > 0 || (turn.side && index < all.length - 1),
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="qc-log" aria-label={words.log.title} tabIndex={0}>
      <header>
        <h2>{words.log.title}</h2>
        <span>{words.maze(maze)}</span>
      </header>
      {turns.length === 0 && <p class="hint">{words.log.empty}</p>}
      <ol>
        {turns.reverse().map((turn) => (
          <li key={`${turn.round} ${turn.side}`}>
            {turn.side && <Portrait seat={turn.side} />}
            <p>
              <b>{turn.side ? words.log.round(turn.round) : words.log.setUp}</b>{' '}
              {describeTurn(turn).join(' ')}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}
