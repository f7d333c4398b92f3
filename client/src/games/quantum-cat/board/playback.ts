// Plays new events one after another, ending on the server's own view.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CatEvent } from '../../../generated/protocol';
import { prefersStillness } from '../../../ui/stillness';
import type { CatScene } from '../scene';
import { STEP_MS, TURN_MS } from './motion';
import { after, type Stage, stageOf } from './stage';

/** Past this backlog, as after a long absence, the board jumps to the present. */
const MOST_BEATS = 14;
const FLOURISH_MS = 750;

export interface Beat {
  stage: Stage;
  /** What led to this stage. */
  event: CatEvent | null;
}

export interface Playback extends Beat {
  /** The stage is the present one. */
  settled: boolean;
  /** The events that came with the latest scene. */
  news: CatEvent[];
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
      return FLOURISH_MS;
    case 'cheese_eaten':
    case 'dug':
      return FLOURISH_MS / 2;
    default:
      return 0;
  }
}

/** What `now` adds to `before`. Nothing, if the log was cut back or rewritten. */
function newsSince(before: CatEvent[], now: CatEvent[]): CatEvent[] {
  const last = before.length - 1;
  return JSON.stringify(before[last]) === JSON.stringify(now[last]) ? now.slice(last + 1) : [];
}

function beatsBetween(before: CatScene, now: CatScene, news: CatEvent[]): Beat[] {
  let stage = stageOf(before);
  // The cat needs no showing of the token that it has just picked.
  const shown = news.filter(
    (event) => duration(event) > 0 && !(event.type === 'token' && now.view.cat),
  );
  const beats = shown.map((event): Beat => {
    stage = after(stage, event);
    return { stage, event };
  });
  return [...beats.slice(0, -1), { stage: stageOf(now), event: shown.at(-1) ?? null }];
}

class Reel {
  news: CatEvent[] = [];
  beat: Beat;
  waiting: Beat[] = [];
  endsAt = 0;

  constructor(private scene: CatScene) {
    this.beat = { stage: stageOf(scene), event: null };
  }

  advance(scene: CatScene, leapt: boolean): void {
    if (scene !== this.scene) {
      this.news = leapt ? [] : newsSince(this.scene.events, scene.events);
      this.waiting.push(...beatsBetween(this.scene, scene, this.news));
      this.scene = scene;
      if (leapt || prefersStillness() || this.waiting.length > MOST_BEATS) this.skip();
    }
    const next = performance.now() >= this.endsAt ? this.waiting.shift() : undefined;
    if (!next) return;
    this.beat = next;
    this.endsAt = performance.now() + duration(next.event);
  }

  skip(): void {
    const last = this.waiting.at(-1);
    if (last) this.beat = { stage: last.stage, event: null };
    this.waiting = [];
    this.endsAt = 0;
  }
}

/** A scene that was `leapt` to does not follow from the last, and is shown at once. */
export function usePlayback(scene: CatScene, leapt = false): Playback {
  const held = useRef<Reel>();
  held.current ??= new Reel(scene);
  const reel = held.current;
  const [, redraw] = useState({});
  // During the render, so that a confirmed preview hands over to the real turn without a flicker.
  reel.advance(scene, leapt);
  useEffect(() => {
    if (reel.waiting.length === 0) return;
    const timer = setTimeout(() => redraw({}), reel.endsAt - performance.now());
    return () => clearTimeout(timer);
  });
  return {
    ...reel.beat,
    settled: reel.waiting.length === 0,
    news: reel.news,
    skip: () => reel.skip(),
  };
}
