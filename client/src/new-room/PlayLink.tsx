// Creates the room that a link describes, then redirects to it.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isGameKind, registry } from '../games/registry';
import { type Problem, problemOf } from '../notices/problem';
import { ErrorPage } from '../page/ErrorPage';
import { Page } from '../page/Page';
import { UnlinkedPage } from '../page/UnlinkedPage';
import { me } from '../player/me';
import { optionsIn } from '../routing/play-link';
import { redirect } from '../routing/route';
import { Loading } from '../ui/Loading';
import { createAndEnterRoom } from './create';

interface Props {
  game: string;
  query: string;
}

export function PlayLink(props: Props): VNode {
  return me.isUnlinked ? <UnlinkedPage /> : <Starting {...props} />;
}

function Starting({ game, query }: Props): VNode {
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    if (!isGameKind(game)) return setProblem({ code: 'unknown_game' });
    let left = false;
    const enter = (path: string): void => {
      if (!left) redirect(path);
    };
    const options = optionsIn(query, registry[game].linkOptions);
    createAndEnterRoom({ game, options }, null, enter).catch((error: unknown) =>
      setProblem(problemOf(error)),
    );
    return () => {
      left = true;
    };
  }, [game, query]);
  if (problem) return <ErrorPage problem={problem} />;
  return (
    <Page>
      <Loading />
    </Page>
  );
}
