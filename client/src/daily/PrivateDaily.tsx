// The page for someone else's game of today's puzzle, which offers the puzzle itself.
import type { ComponentChildren, VNode } from 'preact';
import { Page } from '../page/Page';
import { text } from '../text';
import { Link } from '../ui/Link';
import { Logo } from '../ui/Logo';
import { DAILY_GAMES, playDailyPath } from './daily-games';

interface Props {
  subject?: string;
  /** More ways on. */
  children?: ComponentChildren;
}

export function PrivateDaily({ subject, children }: Props): VNode {
  const words = text().daily;
  return (
    <Page title={words.noPeeking}>
      <div class="interlude">
        <Logo />
        <h1>{words.noPeeking}</h1>
        <p>{words.whyPrivate}</p>
        {DAILY_GAMES.filter((game) => !subject || game.kind === subject).map((game) => (
          <Link key={game.kind} to={playDailyPath(game)} class="button primary">
            {words.play({ game: game.title })}
          </Link>
        ))}
        {children}
      </div>
    </Page>
  );
}
