// The page for someone else's game of today's puzzle, which offers the puzzle itself.
import type { VNode } from 'preact';
import { DAILY_GAMES } from '../daily/puzzles';
import { shelf } from '../games/shelf';
import { text } from '../i18n/text';
import { playPath } from '../room/play-link';
import { Emblem } from '../ui/Emblem';
import { Link } from '../ui/Link';
import { Page } from '../ui/Page';

export function PrivateDaily({ subject }: { subject?: string }): VNode {
  const words = text().daily;
  return (
    <Page title={words.noPeeking}>
      <div class="interlude">
        <Emblem />
        <h1>{words.noPeeking}</h1>
        <p>{words.whyPrivate}</p>
        {DAILY_GAMES.filter((game) => !subject || game === subject).map((game) => (
          <Link key={game} to={playPath(game, { daily: true })} class="button primary">
            {words.play(shelf[game].box.title)}
          </Link>
        ))}
      </div>
    </Page>
  );
}
