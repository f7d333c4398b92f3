// The two animations: a tile turning with all that is on it, and a piece walking.
import { prefersReducedMotion } from '../../../browser/reduced-motion';
import type { Cell, Tile } from '../../../generated/protocol';
import { cellCentre } from '../model/geometry';

export const TURN_MS = 560;
export const STEP_MS = 150;

/** The tile is already drawn as it ends up, and swings in from where it was. */
export function swingTile(board: Element, tile: Tile, quarters: number): void {
  if (prefersReducedMotion()) return;
  const swing = (degrees: number, shrinks: boolean): Keyframe[] =>
    [1, 0.85, 0.7, 0.5, 0.3, 0.15, 0].map((left) => {
      // Shrunk just enough for its corners to clear its neighbours.
      const radians = (degrees * left * Math.PI) / 180;
      const scale = 1 / (Math.abs(Math.cos(radians)) + Math.abs(Math.sin(radians)));
      return {
        offset: 1 - left,
        transform: `rotate(${degrees * left}deg) scale(${shrinks ? scale : 1})`,
      };
    });
  const timing = { duration: TURN_MS, easing: 'ease-in-out' };
  for (const layer of board.querySelectorAll(`[data-tile="${tile}"]`)) {
    layer.animate(swing(-90 * quarters, true), timing);
    for (const piece of layer.querySelectorAll('.upright')) {
      piece.animate(swing(90 * quarters, false), timing);
    }
  }
}

/** The piece is already drawn at the end of its path, and walks in from the start. */
export function walkPiece(piece: Element, path: Cell[]): void {
  const points = path.map(cellCentre);
  const end = points.at(-1);
  if (!end || prefersReducedMotion()) return;
  piece.animate(
    points.map(({ x, y }) => ({ transform: `translate(${x - end.x}px, ${y - end.y}px)` })),
    { duration: STEP_MS * path.length, easing: 'ease-in-out' },
  );
}
