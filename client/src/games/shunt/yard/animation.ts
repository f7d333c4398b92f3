// Animates the latest move step by step, ending on the server's view.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../../../browser/reduced-motion';
import type { ShuntEvent } from '../../../generated/protocol';
import type { ShuntScene } from '../model/scene';
import { duration } from './motion';
import { type AnimationStep, stepsFrom } from './steps';

export interface EventAnimation {
  step: AnimationStep;
  /** The events that came with the latest scene. */
  newEvents: ShuntEvent[];
  /** The log, up to the step being shown. */
  shownEvents: ShuntEvent[];
  skip: () => void;
}

export function useAnimation(scene: ShuntScene): EventAnimation {
  const previous = useRef(scene);
  // A new scene drops what was left of the one before, so that no backlog can build up.
  const move = useMemo(() => {
    const { view, events } = previous.current;
    previous.current = scene;
    const newEvents = scene.events.slice(events.length);
    const oneMove = scene.view.actions === view.actions + 1;
    return {
      newEvents,
      steps: oneMove && !prefersReducedMotion() ? stepsFrom(view, newEvents) : [],
    };
  }, [scene]);
  const [progress, setProgress] = useState({ move, played: 0 });
  const played = progress.move === move ? progress.played : 0;
  const step = move.steps[played];

  useEffect(() => {
    if (!step) return;
    const timer = setTimeout(() => setProgress({ move, played: played + 1 }), duration(step));
    return () => clearTimeout(timer);
  }, [move, played, step]);

  const remaining = step ? move.steps.length - played - 1 : 0;
  return {
    step: step ?? { train: scene.view.train, score: scene.view.score, event: null },
    newEvents: move.newEvents,
    shownEvents: scene.events.slice(0, scene.events.length - remaining),
    skip: () => setProgress({ move, played: move.steps.length }),
  };
}
