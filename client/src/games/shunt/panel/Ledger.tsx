// The latest scores, newest first, each with its arithmetic.
import type { ComponentChildren, VNode } from 'preact';
import type { ShuntEvent } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { WagonArt } from '../art/Wagon';
import { isScoring } from '../model/scene';
import { arithmetic } from '../sentences/describe';
import { gameText } from '../text';

const SHOWN = 4;

interface Props {
  events: ShuntEvent[];
  children: ComponentChildren;
}

export function Ledger({ events, children }: Props): VNode {
  const words = gameText();
  const latest = events.filter(isScoring).slice(-SHOWN).reverse();
  return (
    <section class="sh-card sh-ledger">
      <h2>{words.depot}</h2>
      {latest.length === 0 && <p class="sh-how">{words.howToScore}</p>}
      <ol>
        {latest.map((event) => (
          <li key={event}>
            <span class="sh-block">
              {event.type === 'shipped'
                ? event.wagons.map((wagon, index) => <WagonArt key={index} wagon={wagon} />)
                : words.emptyTrack}
            </span>
            <small>{arithmetic(event)}</small>
            <b>+{formatNumber(event.points)}</b>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
