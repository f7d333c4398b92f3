// The player's hand: the gesture under way, and the means to change it or play it.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CatAction } from '../../generated/protocol';
import { carriedOver, type Gesture, IDLE, type Plan } from './gesture';
import { type CatScene, type CatTableProps, inSetUp, offered } from './scene';

export interface Hand {
  gesture: Gesture;
  begin: (gesture: Gesture) => void;
  play: (...plan: Plan) => void;
  /** Whether tapping a meal eats it, or only goes there. */
  eats: boolean;
  setEats: (eats: boolean) => void;
  /** Why the last thing tried cannot be done. */
  excuse: string | null;
  refuse: (excuse: string) => void;
  quickSetUp: boolean;
  setQuickSetUp: (on: boolean) => void;
}

/** The server never suggests a hiding place, and this one must be beyond the opponent's guess. */
function quickPlacement(scene: CatScene): CatAction | undefined {
  const places = offered(scene, 'hide');
  if (places.length === 0)
    return scene.legal.length > 0 ? (scene.view.suggestion ?? undefined) : undefined;
  const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
  return places[draw % places.length];
}

/** `onTouch` is called whenever the player does something. */
export function useHand({ scene, pending, act }: CatTableProps, onTouch: () => void): Hand {
  const [held, hold] = useState<{ scene: CatScene; gesture: Gesture; excuse?: string }>({
    scene,
    gesture: IDLE,
  });
  const [fastsIn, setFastsIn] = useState<number | null>(null);
  const [quickSetUp, setQuickSetUp] = useState(false);
  const current = held.scene === scene;
  const sameRound = held.scene.view.round === scene.view.round;
  const gesture = current ? held.gesture : carriedOver(sameRound ? held.gesture : IDLE, scene);

  // Once for each scene, so that a refused placement is not sent again and again.
  const placedFor = useRef<CatScene | null>(null);
  useEffect(() => {
    if (!quickSetUp) placedFor.current = null;
    if (!quickSetUp || pending || !inSetUp(scene) || placedFor.current === scene) return;
    placedFor.current = scene;
    const placement = quickPlacement(scene);
    if (placement) act(placement);
  }, [quickSetUp, scene, pending, act]);

  return {
    gesture,
    begin: (next) => {
      onTouch();
      hold({ scene, gesture: next });
    },
    play: (...plan) => {
      if (pending) return;
      onTouch();
      hold({ scene, gesture });
      act(...plan);
    },
    // Declining a meal lasts for one turn, lest it be forgotten.
    eats: fastsIn !== scene.view.round,
    setEats: (eats) => setFastsIn(eats ? null : scene.view.round),
    excuse: (current && held.excuse) || null,
    refuse: (excuse) => hold({ scene, gesture, excuse }),
    quickSetUp,
    setQuickSetUp,
  };
}
