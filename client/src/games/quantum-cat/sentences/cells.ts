// Puts a cell into words, for screen readers: what is on it, what a tap would do, and its walls.
import type { Cell } from '../../../generated/protocol';
import { formatPercent } from '../../../i18n/format';
import { bothSides, FACES } from '../model/geometry';
import { brightness, riskGrade } from '../model/odds';
import { BOX_CELL, type Snapshot } from '../model/snapshot';
import type { Tap } from '../model/taps';
import { gameText, MOUSE_NAMES } from '../text';

const THICK = 0.5;

interface Description {
  pieces: string;
  label: string;
}

export function cellDescriber(snapshot: Snapshot): (cell: Cell, tap?: Tap) => Description {
  const { board, faces, points } = gameText();
  const { mice, sighting, box, risk } = snapshot;
  const light = brightness(snapshot.likelihood);
  const walls = new Map(snapshot.walls.map((wall) => [wall.edge, wall]));

  const piecesOn = (cell: Cell): (string | false)[] => [
    ...mice.map((it) => it.cell === cell && MOUSE_NAMES[it.mouse]),
    snapshot.cat === cell && 'Milton',
    sighting?.cell === cell && snapshot.cat !== cell && board.lastSeen({ round: sighting.round }),
    snapshot.cheeses.includes(cell) && board.cheese,
    box !== null && cell === BOX_CELL && (box === 'closed' ? board.box : board.openBox),
    snapshot.cloud.includes(cell) && ((light[cell] ?? 0) > THICK ? board.thickCloud : board.cloud),
    snapshot.pencilled.includes(cell) && board.pencil,
    snapshot.trail.includes(cell) && board.trail,
    snapshot.closestCall === cell && board.closestCall,
  ];
  const wallsAround = (cell: Cell): string[] =>
    FACES.flatMap((face) => {
      const here = bothSides(cell + face).flatMap((edge) => walls.get(edge) ?? []);
      const kinds = here.map(({ hole, barrier }) => {
        if (barrier) return hole ? 'holedBarrier' : 'barrier';
        return hole ? 'hole' : 'wall';
      });
      return [...new Set(kinds)].map((kind) => board.edges[kind]({ face: faces[face] }));
    });
  const offer = (cell: Cell, tap?: Tap): (string | false | undefined)[] => [
    tap && board.taps[tap.kind],
    tap?.token
      ? board.withToken({ paws: tap.token })
      : tap?.cost !== undefined && points({ count: tap.cost }),
    (tap || mice.some((it) => it.cell === cell)) &&
      riskGrade(risk[cell]) &&
      board.risk({ risk: formatPercent(risk[cell] ?? 0) }),
  ];
  return (cell, tap) => {
    const pieces = piecesOn(cell).filter(Boolean);
    const parts = [cell, ...pieces, ...offer(cell, tap), ...wallsAround(cell)];
    return { pieces: pieces.join(', '), label: parts.filter(Boolean).join(', ') };
  };
}
