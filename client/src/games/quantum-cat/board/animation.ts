// Animates new events one after another, ending on the server's view.
import { useEffect, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../../../browser/reduced-motion';
import type { CatEvent } from '../../../generated/protocol';
import type { CatScene } from '../model/scene';
import { after, type Snapshot, snapshotOf } from '../model/snapshot';
import { STEP_MS, TURN_MS } from './motion';

/** Past this backlog, as after a long absence, the board jumps to the present. */
const MAX_QUEUED_STEPS = 14;
const BURST_MS = 750;

export interface AnimationStep {
  snapshot: Snapshot;
  /** The event that led to this snapshot. */
  event: CatEvent | null;
}

export interface EventAnimation extends AnimationStep {
  /** No step is queued, so the snapshot is the current position. */
  settled: boolean;
  /** The events that came with the latest scene. */
  newEvents: CatEvent[];
  skip: () => void;
}

function duration(event: CatEvent | null): number {
  switch (event?.type) {
    case 'cat_moved':
    case 'mouse_moved':
      return STEP_MS * event.path.length;
    case 'rotated':
      return TURN_MS + 80;
    case 'token':
    case 'forced':
    case 'mouse_eaten':
    case 'revealed':
    case 'freed':
      return BURST_MS;
    case 'cheese_eaten':
    case 'dug':
      return BURST_MS / 2;
    default:
      return 0;
  }
}

/** What `now` adds to `before`. Nothing, if the log was cut back, or a draft gave way to another. */
function eventsSince(before: CatEvent[], now: CatEvent[]): CatEvent[] {
  const isKept = (event: CatEvent, index: number): boolean =>
    event === now[index] || JSON.stringify(event) === JSON.stringify(now[index]);
  return before.every(isKept) ? now.slice(before.length) : [];
}

function stepsBetween(before: CatScene, now: CatScene, newEvents: CatEvent[]): AnimationStep[] {
  let snapshot = snapshotOf(before);
  // The cat's player is not shown the token that they have just picked.
  const shown = newEvents.filter(
    (event) => duration(event) > 0 && !(event.type === 'token' && now.view.cat),
  );
  const steps = shown.map((event): AnimationStep => {
    snapshot = after(snapshot, event);
    return { snapshot, event };
  });
  return [...steps.slice(0, -1), { snapshot: snapshotOf(now), event: shown.at(-1) ?? null }];
}

class AnimationQueue {
  newEvents: CatEvent[] = [];
  step: AnimationStep;
  waiting: AnimationStep[] = [];
  endsAt = 0;

  constructor(private scene: CatScene) {
    this.step = { snapshot: snapshotOf(scene), event: null };
  }

  advance(scene: CatScene, jumped: boolean): void {
    if (scene !== this.scene) {
      this.newEvents = jumped ? [] : eventsSince(this.scene.events, scene.events);
      this.waiting.push(...stepsBetween(this.scene, scene, this.newEvents));
      this.scene = scene;
      if (jumped || prefersReducedMotion() || this.waiting.length > MAX_QUEUED_STEPS) this.skip();
    }
    if (performance.now() < this.endsAt) return;
    const next = this.waiting.shift();
    if (!next) return;
    this.step = next;
    this.endsAt = performance.now() + duration(next.event);
  }

  skip(): void {
    const last = this.waiting.at(-1);
    if (last) this.step = { snapshot: last.snapshot, event: null };
    this.waiting = [];
    this.endsAt = 0;
  }
}

/** With `jumped`, the scene does not follow from the last one and is shown at once. */
export function useAnimation(scene: CatScene, jumped = false): EventAnimation {
  const queueRef = useRef<AnimationQueue>();
  queueRef.current ??= new AnimationQueue(scene);
  const queue = queueRef.current;
  const [, redraw] = useState({});
  // Called during the render, so that a confirmed preview becomes the real rotation with no
  // flicker.
  queue.advance(scene, jumped);
  useEffect(() => {
    if (queue.waiting.length === 0) return;
    const timer = setTimeout(() => redraw({}), queue.endsAt - performance.now());
    return () => clearTimeout(timer);
  });
  return {
    ...queue.step,
    settled: queue.waiting.length === 0,
    newEvents: queue.newEvents,
    skip: () => queue.skip(),
  };
}
