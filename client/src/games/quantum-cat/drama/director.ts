// Plays the beats one after another, and holds back each scene until its events have been shown.
import { useEffect, useRef, useState } from 'preact/hooks';
import { prefersReducedMotion } from '../../../browser/reduced-motion';
import type { CatEvent } from '../../../generated/protocol';
import type { CatScene } from '../model/scene';
import { after, type Snapshot, snapshotOf } from '../model/snapshot';
import { type Beat, beatsFor, isShown, lengthOf, TURN_MS } from './beats';
import { play } from './sounds';

/** Further behind than this, as after a long absence, the board jumps to the present. */
const LONGEST_BACKLOG_MS = 4000;

/** A beat, or the picture at rest that ends a scene's beats. */
interface Cue extends Beat {
  scene?: CatScene;
}

export interface Drama {
  beat: Beat;
  /** How the picture comes to this beat. */
  transition: 'move' | 'fade' | 'none';
  /** The last scene whose events have all been shown. Captions and scores go by this one. */
  scene: CatScene;
  /** The events that this scene added, for a screen reader. */
  news: CatEvent[];
  skip: () => void;
}

/** What `now` adds to `before`, or null if it does not follow on, as after an undo. */
function eventsSince(before: CatEvent[], now: CatEvent[]): CatEvent[] | null {
  const key = (event?: CatEvent): string => JSON.stringify(Object.entries(event ?? {}).sort());
  const isKept = (event: CatEvent, index: number): boolean =>
    event === now[index] || key(event) === key(now[index]);
  return before.every(isKept) ? now.slice(before.length) : null;
}

class Director implements Drama {
  beat: Beat;
  transition: Drama['transition'] = 'none';
  news: CatEvent[] = [];
  waiting: Cue[] = [];
  endsAt = 0;
  /** Where the last of the waiting cues leads. */
  private goal: { scene: CatScene; guess: string; log: CatEvent[]; snapshot: Snapshot };

  constructor(
    public scene: CatScene,
    private readonly isSilent: boolean,
    private readonly redraw: () => void,
  ) {
    this.beat = { snapshot: snapshotOf(scene), ms: 0 };
    this.goal = { scene, guess: '[]', log: scene.events.filter(isShown), ...this.beat };
  }

  follow(scene: CatScene, guessed: CatEvent[], jumped: boolean): void {
    const guess = JSON.stringify(guessed);
    const last = this.goal;
    if (scene === last.scene && guess === last.guess) return;
    const log = [...scene.events.filter(isShown), ...guessed];
    const snapshot = guessed.reduce(after, snapshotOf(scene));
    this.goal = { scene, guess, log, snapshot };
    const events = eventsSince(last.log, log) ?? [];
    const beats = beatsFor(last.snapshot, events, scene, last.scene.view.cat !== null);
    // What the player has just done waits for nothing.
    if (guess !== last.guess && scene === last.scene) this.finish();
    if (this.waiting.length === 0) this.endsAt = Math.max(this.endsAt, performance.now());
    this.waiting.push(...beats, { snapshot, ms: 0, scene });
    if (!jumped && !prefersReducedMotion() && lengthOf(this.waiting) <= LONGEST_BACKLOG_MS) return;
    this.finish();
    this.transition = !jumped && beats.some(({ flash }) => flash) ? 'fade' : 'none';
    if (!jumped) this.sound(beats.at(-1));
  }

  advance(): void {
    while (performance.now() >= this.endsAt) {
      const cue = this.waiting.shift();
      if (!cue) return;
      this.show(cue);
      this.transition = 'move';
      // Counted from the last beat's end, so that late timers do not add up.
      this.endsAt += cue.ms;
      if (performance.now() < this.endsAt) this.sound(cue);
    }
  }

  readonly skip = (): void => {
    this.finish();
    this.redraw();
  };

  private finish(): void {
    const last = this.waiting.at(-1);
    if (last) this.show(last);
    this.transition = 'none';
    this.waiting = [];
    this.endsAt = 0;
  }

  private show(cue: Cue): void {
    // An undo or a refusal has no beat, and its pieces go back at the pace of a rotation.
    this.beat = { ...cue, ms: cue.ms || TURN_MS };
    if (!cue.scene || cue.scene === this.scene) return;
    const isEnding = cue.scene.view.phase === 'over' && this.scene.view.phase !== 'over';
    if (isEnding && !this.isSilent) play('ending');
    this.news = eventsSince(this.scene.events, cue.scene.events) ?? [];
    this.scene = cue.scene;
  }

  private sound(beat: Beat | undefined): void {
    if (beat?.sound && !this.isSilent) play(beat.sound);
  }
}

interface Options {
  /** What the player has begun and the server has yet to confirm. */
  guessed?: CatEvent[];
  /** The scene does not follow from the last, and is shown at once. */
  jumped?: boolean;
  /** The scene to start from, if not the first one given. */
  from?: CatScene;
  isSilent?: boolean;
}

export function useDrama(scene: CatScene, options: Options): Drama {
  const [, redraw] = useState({});
  const kept = useRef<Director>();
  kept.current ??= new Director(options.from ?? scene, Boolean(options.isSilent), () => redraw({}));
  const director = kept.current;
  // During the render, so that a tap shows in the very next frame.
  director.follow(scene, options.guessed ?? [], Boolean(options.jumped));
  director.advance();
  useEffect(() => {
    if (director.waiting.length === 0) return;
    const timer = setTimeout(() => redraw({}), director.endsAt - performance.now() + 1);
    return () => clearTimeout(timer);
  });
  return director;
}
