// The page for an address that does not exist, or a room that will not open.
import type { ComponentChildren, VNode } from 'preact';
import type { Problem } from '../notices/problem';
import { explain, text } from '../text';
import { Link } from '../ui/Link';
import { Logo } from '../ui/Logo';
import { Page } from './Page';

const MAY_CHANGE = ['room_locked', 'no_spectators', 'room_full'];

interface Props {
  problem: Problem;
  /** More ways on. */
  children?: ComponentChildren;
}

export function ErrorPage({ problem, children }: Props): VNode {
  const words = text().missing;
  const titles: Partial<Record<string, string>> = words;
  const title = titles[problem.code] ?? words.page;
  return (
    <Page title={title}>
      <div class="interlude">
        <Logo />
        <h1>{title}</h1>
        <p>{explain(problem)}</p>
        <Link to="" class="button primary">
          {words.home}
        </Link>
        {MAY_CHANGE.includes(problem.code) && (
          <button type="button" class="button" onClick={() => location.reload()}>
            {text().retry}
          </button>
        )}
        {children}
      </div>
    </Page>
  );
}
