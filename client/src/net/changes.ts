// Rebuilds whole frames from lean ones, which hold only what changed. See docs/protocol.md.
import type { Cell, Mouse, Reach, ServerMessage } from '../generated/protocol';

type Fields = Record<string, unknown>;

/** Stands for a list: the old one's first `head` items, then `add`, then its last `tail` items. */
interface Splice {
  head: number;
  add: unknown[];
  tail: number;
}

function changed(old: unknown, change: unknown): unknown {
  if (!Array.isArray(old) || Array.isArray(change) || change === null) return change;
  const { head, add, tail } = change as Splice;
  return [...old.slice(0, head), ...add, ...old.slice(old.length - tail)];
}

function withChanges(old: Fields, changes: Fields): Fields {
  const fields = Object.entries(changes).map(([name, change]) => [
    name,
    changed(old[name], change),
  ]);
  return { ...old, ...Object.fromEntries(fields) };
}

type ReachRow = [Mouse | null, Cell, number, boolean];

function named(entry: Reach | ReachRow): Reach {
  if (!Array.isArray(entry)) return entry;
  const [mouse, to, cost, meal] = entry;
  return { ...(mouse && { mouse }), to, cost, meal };
}

/** The legal actions that a lean frame leaves out, since the view lists them. */
function movesIn(view: Fields): object[] {
  return (view.reach as Reach[]).map(({ mouse, to }) => ({
    type: 'move',
    ...(mouse && { mouse }),
    to,
  }));
}

function stateWithChanges(old: Fields, changes: Fields): Fields {
  const oldView = old.view as Fields;
  const view = withChanges(oldView, changes.view as Fields);
  if (old.game !== 'quantum_cat') return { ...withChanges(old, changes), view };
  view.reach = (view.reach as (Reach | ReachRow)[]).map(named);
  const otherActions = (old.legal as object[]).slice(movesIn(oldView).length);
  const state = withChanges({ ...old, legal: otherActions }, changes);
  return { ...state, view, legal: [...movesIn(view), ...(state.legal as object[])] };
}

/** Makes the reader of one socket, whose first frame of each type is whole. */
export function frameReader(): (text: string) => ServerMessage {
  const last = new Map<unknown, Fields>();
  return (text) => {
    const { changes, ...frame }: Fields = JSON.parse(text);
    const old = changes ? last.get(frame.type) : undefined;
    const rebuild = frame.type === 'state' ? stateWithChanges : withChanges;
    const whole = old ? rebuild(old, frame) : frame;
    last.set(frame.type, whole);
    return whole as ServerMessage;
  };
}
