// The aids for tracking the cat: the odds or, in a room with no cloud, a pencil.
import { useState } from 'preact/hooks';
import { preference } from '../../../browser/preference';
import type { Cell } from '../../../generated/protocol';
import { tileOf, turnCellBy } from '../model/geometry';
import type { CatTableProps } from '../model/scene';
import { BARE, type Snapshot } from '../model/snapshot';
import { useNotes } from './notes';

const odds = preference('odds', [true, false]);

export interface Aids {
  /** The aid that this viewer has. */
  kind: 'odds' | 'pencil' | null;
  on: boolean;
  turn: (on: boolean) => void;
  /** Taps on the board make marks, and play nothing. */
  pencilling: boolean;
  toggleMark: (cell: Cell, snapshot: Snapshot) => void;
  /** Leaves in the odds, and adds the marks, that this viewer has asked for. */
  decorate: (snapshot: Snapshot) => Snapshot;
}

function kindFor({ options, seat, outcome, replay }: CatTableProps): Aids['kind'] {
  if (outcome || replay) return null;
  if (options.cloud === false) return seat === 'mice' ? 'pencil' : null;
  return 'odds';
}

export function useAids(table: CatTableProps): Aids {
  const kind = kindFor(table);
  const [holdsPencil, takePencil] = useState(false);
  // Stored relative to the unrotated tiles, so that marks follow every rotation and undo.
  const [marks, setMarks] = useNotes('pencil', table.notesKey);
  const quarters = (cell: Cell, { spins }: Snapshot): number => spins[tileOf(cell)] ?? 0;
  const showsOdds = odds.value;
  const showsRisk = showsOdds && table.seat === 'mice' && table.turn === 'mice';
  return {
    kind,
    on: kind === 'pencil' ? holdsPencil : showsOdds,
    turn: kind === 'pencil' ? takePencil : odds.choose,
    pencilling: kind === 'pencil' && holdsPencil,
    toggleMark: (cell, snapshot) => {
      const mark = turnCellBy(cell, -quarters(cell, snapshot));
      setMarks(marks.includes(mark) ? marks.filter((it) => it !== mark) : [...marks, mark]);
    },
    decorate: (snapshot) => ({
      ...snapshot,
      likelihood: (showsOdds ? snapshot : BARE).likelihood,
      risk: (showsRisk ? snapshot : BARE).risk,
      pencilled: marks.map((mark) => turnCellBy(mark, quarters(mark, snapshot))),
    }),
  };
}
