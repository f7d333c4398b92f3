// The aids for tracking the cat: danger on request or, in a room with no cloud, a pencil.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../generated/protocol';
import { tileOf, turnCellBy } from './board/geometry';
import type { Stage } from './board/stage';
import { useNotes } from './memory';
import { type CatTableProps, inSetUp } from './scene';

export interface Aids {
  /** The one on offer to this viewer. */
  kind: 'danger' | 'pencil' | null;
  on: boolean;
  turn: (on: boolean) => void;
  /** Taps on the board make marks, and play nothing. */
  pencilling: boolean;
  toggleMark: (cell: Cell, stage: Stage) => void;
  /** The stage, with what this viewer has asked to see on it. */
  dress: (stage: Stage) => Stage;
}

function kindFor({ scene, options, seat, outcome, setAids }: CatTableProps): Aids['kind'] {
  if (outcome) return null;
  if (options.cloud === false) return seat === 'mice' ? 'pencil' : null;
  return setAids && !inSetUp(scene) ? 'danger' : null;
}

export function useAids(table: CatTableProps): Aids {
  const kind = kindFor(table);
  const [on, turn] = useState(false);
  // Kept as they would lie on the tiles as dealt, so that they follow every rotation and undo.
  const [marks, setMarks] = useNotes('pencil', table.memoryKey);
  const quarters = (cell: Cell, { spins }: Stage): number => spins[tileOf(cell)] ?? 0;

  const warned = kind === 'danger' && on;
  const setAids = useRef(table.setAids);
  setAids.current = table.setAids;
  useEffect(() => {
    if (!warned) return;
    setAids.current?.(true);
    return () => setAids.current?.(false);
  }, [warned]);

  return {
    kind,
    on,
    turn,
    pencilling: kind === 'pencil' && on,
    toggleMark: (cell, stage) => {
      const mark = turnCellBy(cell, -quarters(cell, stage));
      setMarks(marks.includes(mark) ? marks.filter((it) => it !== mark) : [...marks, mark]);
    },
    dress: (stage) => ({
      ...stage,
      danger: warned ? stage.danger : [],
      pencilled: marks.map((mark) => turnCellBy(mark, quarters(mark, stage))),
    }),
  };
}
