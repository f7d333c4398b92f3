// A replay's position and speed, and the buttons, timer and keys that change them.
import { useEffect, useRef, useState } from 'preact/hooks';
import { useWindowEvent } from '../browser/window-event';
import type { ReplayStep } from '../generated/protocol';
import { adjacentStep } from './steps';

export const STEP_MS = 900;
const FASTEST = 4;

export interface Playback {
  step: number;
  last: number;
  jumped: boolean;
  truth: boolean;
  playing: boolean;
  speed: number;
  goTo(step: number): void;
  move(direction: 1 | -1): void;
  showTruth(truth: boolean): void;
  playOrPause(): void;
  changeSpeed(): void;
}

export function usePlayback(steps: ReplayStep[]): Playback {
  const [{ step, jumped, truth }, setPosition] = useState({ step: 0, jumped: true, truth: true });
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const movedAt = useRef(-Infinity);
  const last = steps.length - 1;
  const ahead = adjacentStep(steps, step, 1, truth);

  useEffect(() => {
    if (!playing) return;
    if (ahead === undefined) return setPlaying(false);
    const advance = (): void => setPosition({ step: ahead, jumped: speed === FASTEST, truth });
    const timer = setTimeout(advance, STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, ahead, speed, truth]);

  return {
    step,
    last,
    jumped,
    truth,
    playing,
    speed,
    goTo: (to) => {
      setPlaying(false);
      setPosition((now) => ({ ...now, step: to, jumped: true }));
    },
    move: (direction) => {
      // Animating each of several quick steps would leave the board behind its caption.
      const isQuick = performance.now() - movedAt.current < STEP_MS;
      movedAt.current = performance.now();
      setPlaying(false);
      setPosition((now) => ({
        ...now,
        step: adjacentStep(steps, now.step, direction, now.truth) ?? now.step,
        jumped: direction < 0 || isQuick,
      }));
    },
    showTruth: (shown) => setPosition((now) => ({ ...now, truth: shown, jumped: true })),
    playOrPause: () => {
      setPlaying(!playing);
      if (!playing) setPosition({ step: ahead ?? 0, jumped: ahead === undefined, truth });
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
