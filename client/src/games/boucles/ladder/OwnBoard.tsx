// Starts a solitaire on a board that is laid out by tapping, or written out. The server traces its
// loops, finds its par, and says what is wrong with it.
import '../styles/board.css';
import '../styles/solitaire.css';
import '../styles/form.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Options, StartFormProps } from '../../../game-kit/contract';
import type { BouclesAction, BouclesCell, BouclesView, Port } from '../../../generated/protocol';
import { request } from '../../../net/api';
import { type Problem, problemOf } from '../../../notices/problem';
import { me } from '../../../player/me';
import { optionsIn } from '../../../routing/play-link';
import { explain } from '../../../text';
import { Form } from '../../../ui/Form';
import { usePieceInput } from '../solitaire/input';
import { Puzzle } from '../solitaire/Puzzle';
import { useColours } from '../solitaire/shades';
import { gameText } from '../text';

/** Typing is not judged at every key. */
const PAUSE_MS = 150;

/** What is pasted may be a link from Share. */
function optionsFor(typed: string): Options {
  const query = /play\/boucles(\?\S*)/.exec(typed)?.[1];
  return query
    ? optionsIn(query, { board: true, daily: true, par: true })
    : { board: typed.trim() || 'classic' };
}

/** The pieces move at once. Their colours follow when the server answers. */
function moved(cells: BouclesCell[], action: BouclesAction): BouclesCell[] {
  return cells.map((laid) => {
    if (action.type === 'swap') {
      const from = { [action.a]: action.b, [action.b]: action.a }[laid.cell];
      return { ...(cells.find(({ cell }) => cell === from) ?? laid), cell: laid.cell };
    }
    if (action.type !== 'rotate' || action.cell !== laid.cell) return laid;
    const turned = (port: Port): Port => (port + 2 * action.turns) % 8;
    const segments = laid.segments.map(({ ports, loop }) => ({ ports: ports.map(turned), loop }));
    return { ...laid, turns: (laid.turns + action.turns) % 4, segments } as BouclesCell;
  });
}

function Field({
  view,
  onMove,
}: {
  view: BouclesView;
  onMove(action: BouclesAction): void;
}): VNode {
  const input = usePieceInput(onMove, true);
  const colours = useColours(view);
  return (
    <Puzzle
      layout={view}
      colours={colours}
      picked={null}
      onPick={() => {}}
      input={input}
      playing
      advice={null}
      pending={null}
    />
  );
}

export function OwnBoard({ createRoom }: StartFormProps): VNode {
  const [typed, setTyped] = useState('');
  const [view, setView] = useState<BouclesView | null>(null);
  const [verdict, setVerdict] = useState<{ of: string; problem?: Problem } | null>(null);
  const words = gameText().startForm;
  const options = optionsFor(typed);
  // A link to a daily or a random board names no pieces to show.
  const isDealt = Boolean(options.daily) || options.board === 'random';
  useEffect(() => {
    if (isDealt) return;
    let isWanted = true;
    const ask = (token?: string) =>
      request<{ view: BouclesView }>('POST', 'boards', { game: 'boucles', options }, token);
    const timer = setTimeout(
      async () => {
        const answer = await me
          .read(ask)
          .catch((error: unknown) => ({ problem: problemOf(error) }));
        if (!isWanted) return;
        if ('view' in answer) setView(answer.view);
        setVerdict({ of: typed, problem: 'problem' in answer ? answer.problem : undefined });
      },
      typed ? PAUSE_MS : 0,
    );
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [typed]);
  const move = (action: BouclesAction): void => {
    if (!view) return;
    const cells = moved(view.cells, action);
    setView({ ...view, cells });
    setTyped(cells.map(({ piece, turns }) => `${piece}.${turns}`).join(' '));
  };
  const describe = (): string => {
    if (verdict?.of !== typed || isDealt) return '';
    if (verdict.problem) return explain(verdict.problem);
    return view?.par
      ? words[view.par.proven ? 'par' : 'bestKnown']({
          par: view.par.changed,
          best: view.par.changed,
          loops: view.loops.length,
        })
      : '';
  };
  return (
    <Form class="bc-own" onSubmit={() => createRoom({ game: 'boucles', options })}>
      <div class="stack long-fields">
        <p class="hint">{words.tap}</p>
        <div class="bc-own-field">{view && !isDealt && <Field view={view} onMove={move} />}</div>
        <p class="bc-own-par" role="status">
          {describe()}
        </p>
        <label class="field">
          {words.label}
          <textarea
            class="bc-written"
            rows={2}
            spellcheck={false}
            placeholder="15.2 4.1 30.1 20.0 26.3 2.2 …"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <p class="hint">{words.help}</p>
      </div>
      <button type="submit" class="button primary">
        {words.submit}
      </button>
    </Form>
  );
}
