// The replay page: a room's finished game, or one opened from a file.
import './replay.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type DailyGame, leaderboardPath } from '../daily/daily-games';
import { entryOf, rulesMark } from '../games/registry';
import type { ReplayPage } from '../generated/protocol';
import { notify } from '../notices/notice';
import { type Problem, problemOf } from '../notices/problem';
import { Page } from '../page/Page';
import { replayPath, roomPath } from '../routing/route';
import { explain, text } from '../text';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { Loading } from '../ui/Loading';
import { Logo } from '../ui/Logo';
import { DropZone, FilePicker } from './FileInputs';
import { ReplayView } from './ReplayView';
import { ShareReplay } from './ShareReplay';
import { fileOf, loadPages, robotsFile } from './source';

const MAY_PASS: Problem['code'][] = ['offline', 'unavailable', 'too_fast', 'not_finished'];

type LoadState = { file: File; replay: ReplayPage } | { problem: Problem } | 'loading' | 'nothing';

function useReplay(opened: File | null, { room, game, robot }: Props, attempt: number): LoadState {
  const [loadState, setLoadState] = useState<LoadState>(room || robot ? 'loading' : 'nothing');
  useEffect(() => {
    let wanted = true;
    let begun = false;
    const load = async (source: File | Promise<File>): Promise<void> => {
      setLoadState('loading');
      const file = await source;
      for await (const replay of loadPages(file)) {
        if (!wanted) return;
        begun = true;
        setLoadState({ file, replay });
      }
    };
    const fail = (error: unknown): void => {
      if (wanted && begun) notify(problemOf(error));
      else if (wanted) setLoadState({ problem: problemOf(error) });
    };
    const source =
      opened ?? (robot ? robotsFile(robot.game.kind, robot.day) : room && fileOf(room, game ?? 1));
    if (source) load(source).catch(fail);
    return () => {
      wanted = false;
    };
  }, [opened, room, game, attempt]);
  return loadState;
}

function LoadError({ problem }: { problem: Problem }): VNode {
  const move = /^move (\d+)$/.exec(problem.subject ?? '')?.[1];
  return (
    <p class="problem replay-reason" role="alert">
      {problem.code === 'too_large' ? text().replay.tooLarge : explain(problem)}{' '}
      {move && text().replay.wrongMove({ move: Number(move) })}
    </p>
  );
}

interface Props {
  room?: string;
  game?: number;
  /** Opens on the turn that cost most. It is the seat to begin with, or else empty. */
  review?: string;
  /** In place of a room's game: that of a daily's robot. */
  robot?: { game: DailyGame; day: string | null };
}

export function Replay(props: Props): VNode {
  const { room, game, review, robot } = props;
  const [attempt, setAttempt] = useState(0);
  const [opened, open] = useState<File | null>(null);
  const loadState = useReplay(opened, props, attempt);
  const words = text().replay;
  const paths =
    room && !opened ? { room: roomPath(room), replay: replayPath(room, game ?? 1) } : null;

  if (typeof loadState === 'object' && 'replay' in loadState) {
    const { summary, load } = entryOf(loadState.replay.game);
    const source = room && paths ? { room, game: game ?? 1 } : undefined;
    const title = [words.replayOf({ game: summary.title }), rulesMark(loadState.replay)]
      .filter(Boolean)
      .join(' · ');
    return (
      <Page title={title} compact tools={<ShareReplay file={loadState.file} paths={paths} />}>
        <h1 class="visually-hidden">{title}</h1>
        <Loaded key={loadState.replay.game} load={load}>
          {(code) => (
            <ReplayView
              key={loadState.file}
              game={code}
              replay={loadState.replay}
              source={source}
              review={review}
            />
          )}
        </Loaded>
        <DropZone onFile={open} />
      </Page>
    );
  }
  return (
    <Page title={words.title}>
      {loadState === 'loading' ? (
        <Loading />
      ) : (
        <div class="interlude">
          <Logo />
          <h1>{paths || robot ? words.unavailable : words.title}</h1>
          {loadState !== 'nothing' && <LoadError problem={loadState.problem} />}
          {loadState !== 'nothing' && MAY_PASS.includes(loadState.problem.code) && (
            <button type="button" class="button" onClick={() => setAttempt(attempt + 1)}>
              {text().retry}
            </button>
          )}
          {robot && !opened ? (
            <Link to={leaderboardPath(robot.game)} class="button primary">
              {text().daily.leaderboard}
            </Link>
          ) : paths ? (
            <Link to={paths.room} class="button primary">
              {words.toRoom}
            </Link>
          ) : (
            <div class="replay-tray">
              <FilePicker onFile={open} />
              <p>{words.orDrop}</p>
              <p class="hint">{words.whereFrom}</p>
            </div>
          )}
        </div>
      )}
      <DropZone onFile={open} />
    </Page>
  );
}
