// The aids for tracking the cat: danger on request or, in a room with no cloud, a pencil.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../../../generated/protocol';
import { tileOf, turnCellBy } from '../model/geometry';
import { type CatTableProps, inSetUp } from '../model/scene';
import type { Snapshot } from '../model/snapshot';
import { useNotes } from './notes';

export interface Aids {
  /** The aid that is available to this viewer. */
  kind: 'danger' | 'pencil' | null;
  on: boolean;
  turn: (on: boolean) => void;
  /** Taps on the board make marks, and play nothing. */
  pencilling: boolean;
  toggleMark: (cell: Cell, snapshot: Snapshot) => void;
  /** Adds the odds and pencil marks that this viewer has asked for. */
  decorate: (snapshot: Snapshot) => Snapshot;
}

function kindFor({ scene, options, seat, outcome, setAids }: CatTableProps): Aids['kind'] {
  if (outcome) return null;
  if (options.cloud === false) return seat === 'mice' ? 'pencil' : null;
  return setAids && !inSetUp(scene) ? 'danger' : null;
}

export function useAids(table: CatTableProps): Aids {
  const kind = kindFor(table);
  const [on, turn] = useState(false);
  // Stored relative to the unrotated tiles, so that marks follow every rotation and undo.
  const [marks, setMarks] = useNotes('pencil', table.notesKey);
  const quarters = (cell: Cell, { spins }: Snapshot): number => spins[tileOf(cell)] ?? 0;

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
    toggleMark: (cell, snapshot) => {
      const mark = turnCellBy(cell, -quarters(cell, snapshot));
      setMarks(marks.includes(mark) ? marks.filter((it) => it !== mark) : [...marks, mark]);
    },
    decorate: (snapshot) => ({
      ...snapshot,
      ...(!warned && { risk: {}, likelihood: {} }),
      pencilled: marks.map((mark) => turnCellBy(mark, quarters(mark, snapshot))),
    }),
  };
}
