// Animates the change from one picture to the next. The new one is already drawn, and moves in.
import type { Cell, Tile } from '../../../generated/protocol';
import { cellCentre, TILES, tileOf, turnCellBy } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { piecesOf } from '../picture/Pieces';

function swing(degrees: number, shrinks: boolean): Keyframe[] {
  return [1, 0.85, 0.7, 0.5, 0.3, 0.15, 0].map((left) => {
    // Shrunk just enough for its corners to clear its neighbours.
    const radians = (degrees * left * Math.PI) / 180;
    const scale = 1 / (Math.abs(Math.cos(radians)) + Math.abs(Math.sin(radians)));
    return {
      offset: 1 - left,
      transform: `rotate(${degrees * left}deg) scale(${shrinks ? scale : 1})`,
    };
  });
}

function walk(path: Cell[], end: Cell): Keyframe[] {
  const to = cellCentre(end);
  return path
    .map(cellCentre)
    .map(({ x, y }) => ({ transform: `translate(${x - to.x}px, ${y - to.y}px)` }));
}

export function animateChange(
  board: Element,
  before: Snapshot,
  now: Snapshot,
  duration: number,
): void {
  const animate = (selector: string, frames: Keyframe[], easing = 'ease-in-out'): void => {
    for (const part of board.querySelectorAll(selector)) part.animate(frames, { duration, easing });
  };
  const quarters = (tile: Tile): number => (now.spins[tile] ?? 0) - (before.spins[tile] ?? 0);
  for (const tile of TILES.filter(quarters)) {
    animate(`[data-tile="${tile}"]`, swing(-90 * quarters(tile), true));
    animate(`[data-tile="${tile}"] .upright`, swing(90 * quarters(tile), false));
  }

  const origins = new Map(piecesOf(before).map(({ id, cell }) => [id, cell]));
  for (const { id, cell } of piecesOf(now)) {
    const origin = origins.get(id);
    const from = origin && turnCellBy(origin, quarters(tileOf(origin)));
    const figure = `[data-piece="${id}"] > .upright`;
    const path = now.walks.at(-1);
    if (from === cell) continue;
    if (id === 'seen') animate(figure, [{ opacity: 0 }, { opacity: 1 }]);
    else if (!from) animate(figure, landing(id === 'cat' ? 3.2 : 0.2), 'ease-out');
    else animate(figure, walk(path?.at(-1) === cell ? path : [from, cell], cell), 'ease-out');
  }
}

/** Milton drops from above. Anything else that is new grows out of the floor. */
function landing(fromScale: number): Keyframe[] {
  return [
    { transform: `scale(${fromScale})`, opacity: 0 },
    { transform: 'scale(1.25)', opacity: 1, offset: 0.3 },
    { transform: 'scale(1)', opacity: 1 },
  ];
}

/** All the motion that is left for someone who has asked for less. */
export function fadeIn(board: Element): void {
  board.animate([{ opacity: 0.55 }, { opacity: 1 }], 250);
}
