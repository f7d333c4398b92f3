// Whether a game is guided, and which tip is showing. Each tip is shown once, and only while true.
import { useLayoutEffect, useState } from 'preact/hooks';
import { me } from '../../../player/me';
import { useNotes } from '../input/notes';
import type { TurnInput } from '../input/turn-input';
import type { CatTableProps } from '../model/scene';
import { type TipName, trueTips } from './tips';

const DISMISSED = 'dismissed';

export interface Coaching {
  isGuided: boolean;
  on: boolean;
  tip: TipName | null;
  next(): void;
  /** Called back, the coach starts again from the first tip that is true. */
  turn(on: boolean): void;
}

/** A game begun before the `coach` option existed is named in the browser's record instead. */
function hasCoach({ options, game }: CatTableProps): boolean {
  const { room } = me.recall('guided-game');
  return options.coach === true || (typeof room === 'string' && game?.room === room);
}

export function useCoaching(table: CatTableProps, { scene, gesture }: TurnInput): Coaching {
  const [told, setTold] = useNotes('coach', table.notesKey);
  const [showing, show] = useState<{ tip: TipName; round: number } | null>(null);
  const isGuided = Boolean(table.seat) && !table.outcome && hasCoach(table);
  const on = isGuided && !told.includes(DISMISSED);
  const tips = on ? trueTips(scene, gesture) : [];
  const { round } = scene.view;
  const kept = showing?.round === round && tips.includes(showing.tip) ? showing.tip : null;
  const due = tips.find((tip) => !told.includes(tip));
  useLayoutEffect(() => {
    if (kept) return;
    if (due) setTold([...told, due]);
    if (due || showing) show(due ? { tip: due, round } : null);
  });
  return {
    isGuided,
    on,
    tip: kept ?? due ?? null,
    next: () => show(null),
    turn: (wanted) => setTold(wanted ? [] : [DISMISSED]),
  };
}
