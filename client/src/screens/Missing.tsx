// The page for a room or an address that does not exist.
import type { VNode } from 'preact';
import { explain, text } from '../i18n/text';
import type { Problem } from '../net/refusal';
import { Emblem } from '../ui/Emblem';
import { Link } from '../ui/Link';
import { Page } from '../ui/Page';

export function Missing({ problem }: { problem: Problem }): VNode {
  const words = text().missing;
  const title = problem.code === 'unknown_room' ? words.room : words.page;
  return (
    <Page title={title}>
      <div class="interlude">
        <Emblem />
        <h1>{title}</h1>
        <p>{explain(problem)}</p>
        <Link to="" class="button primary">
          {words.home}
        </Link>
      </div>
    </Page>
  );
}
