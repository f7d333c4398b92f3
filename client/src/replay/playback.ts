// A replay's position and speed, and the buttons, timer and keys that change them.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../browser/reduced-motion';
import { useWindowEvent } from '../browser/window-event';
import { isTableBusy } from '../game-kit/busy';
import type { KeyTurn, ReplayPage, ReplayStep } from '../generated/protocol';
import { adjacentStep } from './steps';

const STEP_MS = 900;
/** The least rest after a step that the table took long to show. */
const REST_MS = 400;
const FASTEST = 4;

/** The one position that the board, the review's text and a retry all go by. */
interface Position {
  step: number;
  jumped: boolean;
  /** It plays on until this step. */
  until: number;
  /** The turn whose better version stands in place of the game's own. */
  better?: KeyTurn;
}

export interface Playback extends Position {
  steps: ReplayStep[];
  first: number;
  last: number;
  playing: boolean;
  speed: number;
  goTo(step: number): void;
  move(direction: 1 | -1): void;
  playOrPause(): void;
  playTurn(turn: KeyTurn, better?: boolean): void;
  changeSpeed(): void;
}

const still = (step: number): Position => ({ step, until: 0, jumped: true });

/** With `truth`, it stops at the keeper's hidden steps too. */
export function usePlayback(replay: ReplayPage, truth: boolean, startsPlaying: boolean): Playback {
  const { start: first } = replay;
  const last = replay.total - 1;
  const [position, setPosition] = useState<Position>({
    ...still(first),
    until: startsPlaying ? last : 0,
  });
  const [speed, setSpeed] = useState(1);
  const isBusy = isTableBusy.value;
  const { step, until, better } = position;
  const steps = useMemo(
    () =>
      better ? [...replay.steps.slice(0, better.step + 1), ...better.better_steps] : replay.steps,
    [replay.steps, better],
  );
  const steppedAt = useMemo(() => performance.now(), [step]);
  const movedAt = useRef(-Infinity);
  const playing = step < until;
  const ahead = adjacentStep(steps, step, 1, truth);

  useEffect(() => {
    if (!playing || isBusy || ahead === undefined) return;
    const advance = (): void =>
      setPosition({ ...position, step: ahead, jumped: speed === FASTEST });
    const wait = Math.max(steppedAt + STEP_MS / speed - performance.now(), REST_MS / speed);
    const timer = setTimeout(advance, wait);
    return () => clearTimeout(timer);
  }, [position, ahead, speed, isBusy]);

  return {
    ...position,
    steps,
    first,
    last,
    playing,
    speed,
    goTo: (to) => setPosition(still(to)),
    move: (direction) => {
      // Animating each of several quick steps would leave the board behind the slider.
      const isQuick = performance.now() - movedAt.current < STEP_MS;
      movedAt.current = performance.now();
      setPosition((now) => {
        if (now.better) return still(now.better.step);
        const to = adjacentStep(steps, now.step, direction, truth) ?? now.step;
        return { ...still(to), jumped: direction < 0 || isQuick };
      });
    },
    playOrPause: () => {
      if (playing) setPosition({ ...position, until: 0 });
      else if (better || step === last)
        setPosition({ ...still(better?.step ?? first), until: last });
      else setPosition({ step: ahead ?? step, until: last, jumped: false });
    },
    playTurn: (turn, isBetter) => {
      const end = isBetter ? turn.step + turn.better_steps.length : turn.end_step;
      const from = prefersReducedMotion() ? end : turn.step;
      setPosition({ ...still(from), until: end, better: isBetter ? turn : undefined });
    },
    changeSpeed: () => setSpeed(speed === FASTEST ? 1 : speed * 2),
  };
}

/** Keyboard shortcuts. They do not apply when the focused board, button or dialog uses the key. */
export function useKeys({ move, goTo, last, playOrPause }: Playback): void {
  useWindowEvent('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const owners = event.key === ' ' ? 'dialog, button, a, select' : 'dialog, select';
    if (event.target instanceof Element && event.target.closest(owners)) return;
    const commands: Partial<Record<string, () => void>> = {
      ArrowLeft: () => move(-1),
      ArrowRight: () => move(1),
      Home: () => goTo(0),
      End: () => goTo(last),
      ' ': playOrPause,
    };
    const command = commands[event.key];
    if (command) event.preventDefault();
    command?.();
  });
}
