// The page for an address that does not exist, or a room that will not open.
import type { VNode } from 'preact';
import { explain, text } from '../i18n/text';
import type { Problem } from '../net/refusal';
import { Emblem } from '../ui/Emblem';
import { Link } from '../ui/Link';
import { Page } from '../ui/Page';

const MAY_CHANGE = ['room_locked', 'no_spectators', 'room_full'];

export function Missing({ problem }: { problem: Problem }): VNode {
  const words = text().missing;
  const titles: Partial<Record<string, string>> = words;
  const title = titles[problem.code] ?? words.page;
  return (
    <Page title={title}>
      <div class="interlude">
        <Emblem />
        <h1>{title}</h1>
        <p>{explain(problem)}</p>
        <Link to="" class="button primary">
          {words.home}
        </Link>
        {MAY_CHANGE.includes(problem.code) && (
          <button type="button" class="button" onClick={() => location.reload()}>
            {words.retry}
          </button>
        )}
      </div>
    </Page>
  );
}
