// The wagons on their way, and the room that is left for them.
import type { VNode } from 'preact';
import type { ShuntView } from '../../../generated/protocol';
import { WagonArt } from '../art/Wagon';
import { nameOf } from '../sentences/describe';
import { gameText } from '../text';

export function Arrivals({ view }: { view: ShuntView }): VNode {
  return (
    <section class="sh-card sh-arrivals" data-urgent={view.last_chance}>
      <h2>{gameText().arrivals}</h2>
      <ol>
        {view.queue.map((wagon, index) => (
          <li key={index}>
            <WagonArt wagon={wagon} />
            <span class="visually-hidden">{nameOf(wagon)}</span>
          </li>
        ))}
      </ol>
      <p>{gameText().room({ count: view.places - view.train.length })}</p>
    </section>
  );
}
