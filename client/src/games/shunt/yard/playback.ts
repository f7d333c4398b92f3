// Plays the latest move beat by beat, ending on the server's own view.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { ShuntEvent } from '../../../generated/protocol';
import { prefersStillness } from '../../../ui/stillness';
import type { ShuntScene } from '../scene';
import { type Beat, beatsFrom } from './beats';
import { duration } from './motion';

export interface Playback {
  beat: Beat;
  /** The events that came with the latest scene. */
  news: ShuntEvent[];
  /** The log, up to the beat on show. */
  told: ShuntEvent[];
  skip: () => void;
}

export function usePlayback(scene: ShuntScene): Playback {
  const previous = useRef(scene);
  // A new scene drops what was left of the one before, so that no backlog can build up.
  const reel = useMemo(() => {
    const { view, events } = previous.current;
    previous.current = scene;
    const news = scene.events.slice(events.length);
    const oneMove = scene.view.actions === view.actions + 1;
    return { news, beats: oneMove && !prefersStillness() ? beatsFrom(view, news) : [] };
  }, [scene]);
  const [progress, setProgress] = useState({ reel, played: 0 });
  const played = progress.reel === reel ? progress.played : 0;
  const beat = reel.beats[played];

  useEffect(() => {
    if (!beat) return;
    const timer = setTimeout(() => setProgress({ reel, played: played + 1 }), duration(beat));
    return () => clearTimeout(timer);
  }, [reel, played, beat]);

  const untold = beat ? reel.beats.length - played - 1 : 0;
  return {
    beat: beat ?? { train: scene.view.train, score: scene.view.score, event: null },
    news: reel.news,
    told: scene.events.slice(0, scene.events.length - untold),
    skip: () => setProgress({ reel, played: reel.beats.length }),
  };
}
