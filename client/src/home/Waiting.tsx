// What waits for the player. It keeps the size that it opened with, whatever the server then says,
// until the player asks for more.
import './lists.css';
import './first-cards.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { rulesMark } from '../games/registry';
import type { RoomCard } from '../generated/protocol';
import { ChallengeAnswers } from '../new-room/ChallengeAnswers';
import { text } from '../text';
import { awaited } from './describe-room';
import { RoomRow } from './RoomRow';
import { useJustChanged } from './steady';

const MOST_AT_FIRST = 4;

interface Props {
  /** Null while nothing is known. */
  cards: RoomCard[] | null;
  onChange(): Promise<unknown>;
}

function keepHeight(element: HTMLElement | null): void {
  if (element) element.style.minHeight ||= `${element.getBoundingClientRect().height}px`;
}

export function Waiting({ cards, onChange }: Props): VNode {
  const [atFirst] = useState(() => (cards ?? []).slice(0, MOST_AT_FIRST).map(awaited));
  const [isOpen, setOpen] = useState(false);
  const words = text().home;
  const all = cards ?? [];
  const shown = isOpen ? all : all.slice(0, Math.max(1, atFirst.length));
  const isSettling = useJustChanged(shown.map(({ room }) => room).join());
  const row = (card: RoomCard, place: number): VNode => {
    const challenge = awaited(card) === 'challenge' && card.challenge;
    return (
      <li
        key={place}
        ref={keepHeight}
        class={challenge ? 'with-actions' : undefined}
        data-one-line={!isOpen && atFirst[place] !== 'challenge'}
      >
        <RoomRow key={`${card.room} ${awaited(card)}`} card={card} />
        {challenge && (
          <ChallengeAnswers
            key={card.room}
            code={card.room}
            name={challenge.name}
            hasOwnRules={rulesMark(card) !== ''}
            opponent={card.in_club ? undefined : challenge.opponent}
            onChange={onChange}
          />
        )}
      </li>
    );
  };
  return (
    <section
      class="card waiting-for-you"
      aria-label={words.waitingForYou}
      data-calling={all.length > 0}
    >
      <header>
        <h2>{words.waitingForYou}</h2>
        {all.length > shown.length && (
          <button type="button" class="quiet underlined" onClick={() => setOpen(true)}>
            {words.showAll({ count: all.length })}
          </button>
        )}
      </header>
      <div ref={keepHeight} class={isSettling ? 'settling' : undefined}>
        {shown.length > 0 ? (
          <ul class="rows">{shown.map(row)}</ul>
        ) : (
          <p class="row hint">{cards && words.nothingWaits}</p>
        )}
      </div>
    </section>
  );
}
