// A game's card on the home page.
import type { VNode } from 'preact';
import type { GameSummary } from '../game-kit/contract';
import { text } from '../text';
import { Starts } from './Starts';

export function GameCard({ summary }: { summary: GameSummary }): VNode {
  const words = text().home;
  const { least, most } = summary.players;
  return (
    <article class="game-box" aria-label={summary.title}>
      <div class="lid">
        <summary.Cover />
        <h2>{summary.title}</h2>
      </div>
      <div class="stack">
        <p>{summary.blurb()}</p>
        <ul class="tags">
          <li class="tag">
            {least < most ? words.playerRange({ least, most }) : words.players({ count: most })}
          </li>
          <li class="tag">{words.minutes({ count: summary.minutes })}</li>
          <li class="tag">{words.age({ years: summary.age })}</li>
        </ul>
        <Starts summary={summary} />
      </div>
    </article>
  );
}
