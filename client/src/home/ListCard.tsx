// A titled list on the home page: a few rows at first, the rest on request, and why it failed to load.
import './lists.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { explain, text } from '../text';
import type { Listing } from '../ui/listing';
import { useRequest } from '../ui/request';

const SHOWN_AT_FIRST = 4;

interface Props {
  title: string;
  /** Keyed `li` elements. */
  rows: VNode[];
  /** Given if a failure is to be shown, with what to say of it when there are no rows. */
  source?: { listing: Listing<unknown>; failed: string };
  /** Given while the server has more rows. */
  loadMore?: () => Promise<unknown>;
}

export function ListCard({ title, rows, source, loadMore }: Props): VNode | null {
  const [expanded, setExpanded] = useState(false);
  const request = useRequest<'more'>();
  const list = useRef<HTMLUListElement>(null);
  const firstNew = useRef<number | null>(null);
  // The button goes once all are shown, so the focus moves on to the first row that it brought.
  useLayoutEffect(() => {
    const row = firstNew.current !== null && list.current?.children[firstNew.current];
    if (!row) return;
    firstNew.current = null;
    row.querySelector<HTMLElement>('a, button')?.focus({ preventScroll: true });
  });
  const words = text().home;
  const problem = source?.listing.problem;
  if (rows.length === 0 && !problem && !loadMore) return null;
  const folded = !expanded && rows.length > SHOWN_AT_FIRST;
  const showMore = (): void => {
    firstNew.current = folded ? SHOWN_AT_FIRST : rows.length;
    setExpanded(true);
    if (!folded && loadMore) request.run('more', loadMore);
  };
  return (
    <section class="card home-list" aria-label={title}>
      <h2>{title}</h2>
      {problem && (
        <div class="stack list-failure">
          <p class="problem" role="alert">
            {rows.length > 0 ? words.listStale : source.failed} {explain(problem)}
          </p>
          <button type="button" class="button" onClick={source.listing.refresh}>
            {text().retry}
          </button>
        </div>
      )}
      <ul ref={list} class="rows">
        {folded ? rows.slice(0, SHOWN_AT_FIRST) : rows}
      </ul>
      {(folded || loadMore) && (
        <button
          type="button"
          class="quiet underlined"
          aria-busy={request.pending !== null}
          onClick={showMore}
        >
          {loadMore ? words.showMore : words.showAll({ count: rows.length })}
        </button>
      )}
    </section>
  );
}
