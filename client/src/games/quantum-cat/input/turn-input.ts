// The player's input: the gesture under way, and the functions that change it or play it.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { CatAction } from '../../../generated/protocol';
import { carriedOver, type Gesture, IDLE, type Plan } from '../model/gesture';
import { type CatScene, type CatTableProps, inSetUp, offered } from '../model/scene';
import { useNotes } from './notes';

export interface TurnInput {
  gesture: Gesture;
  begin: (gesture: Gesture) => void;
  play: (...plan: Plan) => void;
  /** Whether tapping a meal eats it, or only goes there. */
  eats: boolean;
  setEats: (eats: boolean) => void;
  /** Why the last thing tried cannot be done. */
  blockedReason: string | null;
  refuse: (blockedReason: string) => void;
  quickSetUp: boolean;
  setQuickSetUp: (on: boolean) => void;
}

/**
 * The server suggests no hiding place, so one is drawn here with randomness that cannot be
 * guessed.
 */
function quickPlacement(scene: CatScene): CatAction | undefined {
  const places = offered(scene, 'hide');
  if (places.length === 0)
    return scene.legal.length > 0 ? (scene.view.suggestion ?? undefined) : undefined;
  const [draw = 0] = crypto.getRandomValues(new Uint32Array(1));
  return places[draw % places.length];
}

/** `onTouch` is called whenever the player does something. */
export function useTurnInput(
  { scene, pending, act, notesKey }: CatTableProps,
  onTouch: () => void,
): TurnInput {
  const [state, setState] = useState<{ scene: CatScene; gesture: Gesture; blockedReason?: string }>(
    {
      scene,
      gesture: IDLE,
    },
  );
  const [noEatingRound, setNoEatingRound] = useState<number | null>(null);
  // Stored, since the page may be closed between the turns of a slow game.
  const [setUpNotes, keepSetUpNotes] = useNotes('setUp', notesKey);
  const quickSetUp = setUpNotes.includes('quick');
  const current = state.scene === scene;
  const sameRound = state.scene.view.round === scene.view.round;
  const gesture = current ? state.gesture : carriedOver(sameRound ? state.gesture : IDLE, scene);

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
      setState({ scene, gesture: next });
    },
    play: (...plan) => {
      if (pending) return;
      onTouch();
      setState({ scene, gesture });
      act(...plan);
    },
    // "Eat on arrival" turns itself back on each round, in case the player forgets it.
    eats: noEatingRound !== scene.view.round,
    setEats: (eats) => setNoEatingRound(eats ? null : scene.view.round),
    blockedReason: (current && state.blockedReason) || null,
    refuse: (blockedReason) => setState({ scene, gesture, blockedReason }),
    quickSetUp,
    setQuickSetUp: (on) => keepSetUpNotes(on ? ['quick'] : []),
  };
}
