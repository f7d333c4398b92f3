// Where a replay stands, and the ways to move through it by button, timer and key.
import { useEffect, useState } from 'preact/hooks';
import type { ReplayStep } from '../generated/protocol';
import { useWindowEvent } from '../ui/window-event';
import { stepBeside } from './film';

const STEP_MS = 900;
const FASTEST = 4;

export interface Projector {
  step: number;
  last: number;
  leapt: boolean;
  truth: boolean;
  playing: boolean;
  speed: number;
  goTo(step: number): void;
  move(way: 1 | -1): void;
  showTruth(truth: boolean): void;
  playOrPause(): void;
  changeSpeed(): void;
}

export function useProjector(steps: ReplayStep[]): Projector {
  const [{ step, leapt, truth }, place] = useState({ step: 0, leapt: true, truth: true });
  const [playing, setPlaying] = useState(false);
  const [speed, setSpeed] = useState(1);
  const last = steps.length - 1;
  const ahead = stepBeside(steps, step, 1, truth);

  useEffect(() => {
    if (!playing) return;
    if (ahead === undefined) return setPlaying(false);
    const advance = (): void => place({ step: ahead, leapt: speed === FASTEST, truth });
    const timer = setTimeout(advance, STEP_MS / speed);
    return () => clearTimeout(timer);
  }, [playing, ahead, speed, truth]);

  return {
    step,
    last,
    leapt,
    truth,
    playing,
    speed,
    goTo: (to) => {
      setPlaying(false);
      place((now) => ({ ...now, step: to, leapt: true }));
    },
    move: (way) => {
      setPlaying(false);
      place((now) => ({
        ...now,
        step: stepBeside(steps, now.step, way, now.truth) ?? now.step,
        leapt: way < 0,
      }));
    },
    showTruth: (shown) => place((now) => ({ ...now, truth: shown, leapt: true })),
    playOrPause: () => {
      setPlaying(!playing);
      if (!playing) place({ step: ahead ?? 0, leapt: ahead === undefined, truth });
    },
    changeSpeed: () => setSpeed(speed === FASTEST ? 1 : speed * 2),
  };
}

/** Leaves alone the keys that the focused board, button or dialog has a use for. */
export function useKeys({ move, goTo, last, playOrPause }: Projector): void {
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
