// Creates the room that a link describes, then gives way to that room's address.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { redirect } from '../app/route';
import { isGameKind } from '../games/shelf';
import { type Problem, problemOf } from '../net/refusal';
import { hostRoom } from '../room/arrival';
import { optionsIn } from '../room/play-link';
import { Loading } from '../ui/Loading';
import { Page } from '../ui/Page';
import { Missing } from './Missing';

export function PlayLink({ game, query }: { game: string; query: string }): VNode {
  const [problem, setProblem] = useState<Problem | null>(null);
  useEffect(() => {
    if (!isGameKind(game)) return setProblem({ code: 'unknown_game' });
    let left = false;
    hostRoom({ game, options: optionsIn(query) }, null, (path) => left || redirect(path)).catch(
      (error: unknown) => setProblem(problemOf(error)),
    );
    return () => {
      left = true;
    };
  }, [game, query]);
  if (problem) return <Missing problem={problem} />;
  return (
    <Page>
      <Loading />
    </Page>
  );
}
