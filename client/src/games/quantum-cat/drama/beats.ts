// Plans how new events are shown: a list of pictures, each with its length and its sound.
// It is given only what its viewer was sent, so no picture or length can tell a secret.
import type { CatEvent, Cell } from '../../../generated/protocol';
import type { CatScene } from '../model/scene';
import { after, type Snapshot } from '../model/snapshot';
import type { Sound } from './sounds';

/** A brief effect over the picture. */
export type Flash = CatEvent | { type: 'spread'; cells: Cell[] };

export interface Beat {
  snapshot: Snapshot;
  ms: number;
  flash?: Flash;
  sound?: Sound;
}

const LONGEST_CATS_TURN_MS = 1850;
export const TURN_MS = 400;
const STEP_MS = 120;
const TOKEN_MS = 420;
const SPREAD_MS = 140;
const PAUSE_MS = 340;
/** The pounce and the relief take as long as each other. */
const OUTCOME_MS = 520;

function beatFor(event: CatEvent, snapshot: Snapshot): Beat | null {
  switch (event.type) {
    case 'cat_moved':
    case 'mouse_moved':
      return { snapshot, ms: STEP_MS * event.path.length, sound: 'step' };
    case 'rotated':
      return { snapshot, ms: TURN_MS, sound: 'turn' };
    case 'mouse_eaten':
    case 'revealed':
    case 'shown':
      return { snapshot, ms: OUTCOME_MS, flash: event, sound: 'pounce' };
    case 'forced':
      return { snapshot, ms: TOKEN_MS, flash: event, sound: 'token' };
    case 'cheese_eaten':
    case 'dug':
    case 'freed':
      return { snapshot, ms: 260, flash: event, sound: 'chew' };
    default:
      return null;
  }
}

export function isShown(event: CatEvent): boolean {
  return event.type !== 'token';
}

function plainBeats(start: Snapshot, events: CatEvent[]): Beat[] {
  let snapshot = start;
  return events.flatMap((event) => {
    snapshot = after(snapshot, event);
    return beatFor(event, snapshot) ?? [];
  });
}

function spreading(start: Snapshot, spread: Cell[][], ms: number): Beat[] {
  let snapshot = start;
  return spread.map((cells) => {
    snapshot = { ...snapshot, cloud: [...new Set([...snapshot.cloud, ...cells])] };
    return { snapshot, ms, flash: { type: 'spread', cells } };
  });
}

/** The token flips, tiles turn, the cloud spreads, all wait, and then the pounce or the relief. */
function unseenTurn(start: Snapshot, events: CatEvent[], { view, events: log }: CatScene): Beat[] {
  const token = log.filter(({ type }) => type === 'token').at(-1);
  const hidden: Snapshot = {
    ...start,
    cat: null,
    likelihood: {},
    walks: [],
    rotations: [],
    catches: [],
  };
  const beats: Beat[] = [{ snapshot: hidden, ms: TOKEN_MS, flash: token, sound: 'token' }];
  const last = (): Snapshot => beats.at(-1)?.snapshot ?? hidden;
  const isMeal = ({ type }: CatEvent): boolean => type === 'mouse_eaten';
  beats.push(
    ...plainBeats(
      last(),
      events.filter((event) => !isMeal(event)),
    ),
  );
  beats.push(...spreading(last(), view.spread ?? [], SPREAD_MS));
  beats.push({ snapshot: last(), ms: PAUSE_MS });
  const [pounce] = plainBeats(last(), events.filter(isMeal));
  beats.push(
    pounce ?? { snapshot: { ...last(), cheering: true }, ms: OUTCOME_MS, sound: 'relief' },
  );
  const pace = Math.min(1, LONGEST_CATS_TURN_MS / lengthOf(beats));
  return beats.map((beat) => ({ ...beat, ms: Math.floor(beat.ms * pace) }));
}

export function lengthOf(beats: Beat[]): number {
  return beats.reduce((sum, { ms }) => sum + ms, 0);
}

/** `events` lead from `start` to `scene`. `seesCat` is whether this viewer follows Milton's steps. */
export function beatsFor(
  start: Snapshot,
  events: CatEvent[],
  scene: CatScene,
  seesCat: boolean,
): Beat[] {
  const beginnings = events.flatMap((event) => (event.type === 'turn_began' ? event.seat : []));
  const hasEaten = events.some(({ type }) => type === 'mouse_eaten');
  if (!hasEaten && !beginnings.includes('mice')) return plainBeats(start, events);
  // Several turns at once, as after a cut, are not acted out.
  const last = events.at(-1);
  const endsWithTheTurn =
    last?.type === 'turn_began' ? last.seat === 'mice' : scene.view.phase === 'over';
  if (beginnings.length > 2 || !endsWithTheTurn) return [];
  const opening = events.findIndex((event) => event.type === 'turn_began' && event.seat === 'cat');
  const earlier = events.slice(0, opening + 1);
  const [ready, own] = [earlier.reduce(after, start), events.slice(opening + 1)];
  const turn = seesCat ? plainBeats(ready, own) : unseenTurn(ready, own, scene);
  const spread = seesCat && !hasEaten ? (scene.view.spread ?? []) : [];
  return [
    ...plainBeats(start, earlier),
    ...turn,
    ...spreading(own.reduce(after, ready), spread, 90),
  ];
}
