// The pictures that chat apps show under a link. They hold names only, to suit every language.
import { render, type VNode } from 'preact';
import type { GameSummary } from '../src/game-kit/contract';
import { registry, summaries } from '../src/games/registry';
import { Logo } from '../src/ui/Logo';

function Lid({ title, Cover }: GameSummary): VNode {
  return (
    <div class="lid">
      <Cover />
      <h2>{title}</h2>
    </div>
  );
}

const brand = (
  <h1>
    <Logo />
    Tablée
  </h1>
);

render(
  <>
    {Object.entries(registry).map(([kind, { summary }]) => (
      <figure key={kind} id={kind} class="game">
        <Lid {...summary} />
        {brand}
      </figure>
    ))}
    <figure id="tablee" class="shelf">
      {brand}
      {summaries.slice(0, 3).map((summary) => (
        <Lid key={summary.title} {...summary} />
      ))}
    </figure>
  </>,
  document.body,
);
