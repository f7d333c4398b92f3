// The player's input: the gesture under way, and what has been sent and awaits its receipt.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { CatEvent, Cell } from '../../../generated/protocol';
import { eventsOf, type Gesture, IDLE } from '../model/gesture';
import { type CatScene, type CatTableProps, offered } from '../model/scene';
import { type Play, type Taps, tapsFor } from '../model/taps';
import { whyNotHere } from '../sentences/prompt';

/** A tap that has waited longer than this for the server was not made on what then arrives. */
const LONGEST_WAIT_MS = 1500;

export interface TurnInput {
  /** The scene that the player is acting on. It stands still until all of a plan is receipted. */
  scene: CatScene;
  gesture: Gesture;
  /** What to show ahead of the server. */
  guessed: CatEvent[];
  taps: Taps;
  isWaiting: boolean;
  /** Why the last thing tried cannot be done. */
  refusal: string | null;
  begin: (gesture: Gesture) => void;
  /** `next` is the gesture to take up once it is receipted. */
  play: (play: Play, next?: Gesture) => void;
  refuse: (reason: string) => void;
  /** These two may be used ahead of a receipt, so that quick taps on a slow link all count. */
  tap: (cell: Cell) => void;
  endTurn: () => void;
}

interface State {
  /** Tells one position from the next, whatever else a new frame changes. */
  position: string;
  gesture: Gesture;
  refusal?: string;
  sent?: { on: CatScene; guess: CatEvent[]; next: Gesture };
}

function positionOf({ view, events, legal }: CatScene): string {
  return `${view.phase} ${view.round} ${events.length} ${legal.length}`;
}

export function useTurnInput({
  scene: latest,
  pending,
  act,
  onHandOver,
}: CatTableProps): TurnInput {
  const [state, setState] = useState<State>({ position: '', gesture: IDLE });
  const queued = useRef<{ at: number; run: (input: TurnInput) => void }[]>([]);
  const sent = pending ? state.sent : undefined;
  const scene = sent?.on ?? latest;
  const position = positionOf(scene);
  const isCurrent = state.position === position;
  const gesture = isCurrent ? state.gesture : IDLE;
  const taps = useMemo(() => tapsFor(scene, gesture), [scene, gesture]);

  const begin = (next: Gesture): void => {
    if (!pending) setState({ position, gesture: next });
  };
  const refuse = (refusal: string): void => {
    if (!pending) setState({ position, gesture, refusal });
  };
  const play = ({ plan, guess = [] }: Play, next = IDLE): void => {
    if (pending) return;
    setState({ position, gesture, sent: { on: scene, guess, next } });
    act(...plan);
    const isLast = plan.some(({ type }) => type === 'end_turn' || type === 'eat');
    if (isLast && scene.view.phase === 'cat_turn') onHandOver?.();
  };
  const whenReceipted = (run: (input: TurnInput) => void): void => {
    if (pending || queued.current.length > 0) queued.current.push({ at: performance.now(), run });
    else run(input);
  };
  const input: TurnInput = {
    scene,
    gesture,
    guessed: sent?.guess ?? (state.sent ? [] : eventsOf(gesture)),
    taps,
    isWaiting: pending !== null,
    refusal: (isCurrent && state.refusal) || null,
    begin,
    play,
    refuse,
    tap: (cell) => whenReceipted((now) => tapOn(cell, now)),
    endTurn: () => whenReceipted(endTurnOn),
  };

  useLayoutEffect(() => {
    if (pending) return;
    if (state.sent) {
      const goesOn =
        !isCurrent &&
        scene.view.phase === state.sent.on.view.phase &&
        scene.view.round === state.sent.on.view.round;
      if (!goesOn) queued.current = [];
      return setState({ position, gesture: goesOn ? state.sent.next : IDLE });
    }
    const next = queued.current.shift();
    if (next && performance.now() - next.at < LONGEST_WAIT_MS) next.run(input);
    else queued.current = [];
  });
  return input;
}

function tapOn(cell: Cell, input: TurnInput): void {
  const { play, gesture } = input.taps.get(cell) ?? {};
  if (play) input.play(play);
  else if (gesture) input.begin(gesture);
  else input.refuse(whyNotHere(input.scene, input.gesture, cell));
}

function endTurnOn(input: TurnInput): void {
  const [action] = offered(input.scene, 'end_turn');
  if (action) input.play({ plan: [action] });
}
