// The replay page: a room's finished game, or one opened from a file.
import './replay.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { notify } from '../app/notice';
import { replayPath, roomPath } from '../app/route';
import { entryOf } from '../games/shelf';
import type { ReplayPage } from '../generated/protocol';
import { explain } from '../i18n/text';
import { type Problem, problemOf } from '../net/refusal';
import { Emblem } from '../ui/Emblem';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { Loading } from '../ui/Loading';
import { Page } from '../ui/Page';
import { Keep } from './Keep';
import { DropZone, FilePicker } from './Opener';
import { Screening } from './Screening';
import { fileOf, growing } from './source';
import { words } from './words';

type Showing = { file: File; replay: ReplayPage } | { problem: Problem } | 'loading' | 'nothing';

function useShowing(opened: File | null, room?: string, game?: number): Showing {
  const [showing, show] = useState<Showing>(room ? 'loading' : 'nothing');
  useEffect(() => {
    let wanted = true;
    let begun = false;
    const load = async (source: File | Promise<File>): Promise<void> => {
      show('loading');
      const file = await source;
      for await (const replay of growing(file)) {
        if (!wanted) return;
        begun = true;
        show({ file, replay });
      }
    };
    const fail = (error: unknown): void => {
      if (wanted && begun) notify(problemOf(error));
      else if (wanted) show({ problem: problemOf(error) });
    };
    const source = opened ?? (room && fileOf(room, game ?? 1));
    if (source) load(source).catch(fail);
    return () => {
      wanted = false;
    };
  }, [opened, room, game]);
  return showing;
}

function Refusal({ problem }: { problem: Problem }): VNode {
  return (
    <p class="problem replay-reason" role="alert">
      {explain(problem)} {problem.code === 'damaged_replay' && <code>{problem.subject}</code>}
    </p>
  );
}

export function Replay({ room, game }: { room?: string; game?: number }): VNode {
  const [opened, open] = useState<File | null>(null);
  const showing = useShowing(opened, room, game);
  const say = words();
  const paths =
    room && !opened ? { room: roomPath(room), replay: replayPath(room, game ?? 1) } : null;

  if (typeof showing === 'object' && 'replay' in showing) {
    const { box, load } = entryOf(showing.replay.game);
    const title = say.replayOf(box.title);
    return (
      <Page title={title} compact tools={<Keep file={showing.file} paths={paths} />}>
        <h1 class="visually-hidden">{title}</h1>
        <Loaded key={showing.replay.game} load={load}>
          {(code) => <Screening game={code} replay={showing.replay} />}
        </Loaded>
        <DropZone onFile={open} />
      </Page>
    );
  }
  return (
    <Page title={say.title}>
      {showing === 'loading' ? (
        <Loading />
      ) : (
        <div class="interlude">
          <Emblem />
          <h1>{paths ? say.unavailable : say.title}</h1>
          {showing !== 'nothing' && <Refusal problem={showing.problem} />}
          {paths ? (
            <Link to={paths.room} class="button primary">
              {say.toRoom}
            </Link>
          ) : (
            <div class="replay-tray">
              <FilePicker onFile={open} />
              <p>{say.orDrop}</p>
              <p class="hint">{say.whereFrom}</p>
            </div>
          )}
        </div>
      )}
      <DropZone onFile={open} />
    </Page>
  );
}
