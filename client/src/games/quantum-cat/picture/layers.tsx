// The picture is drawn in layers, each cut into nine groups that turn with their tiles.
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Cell, Tile } from '../../../generated/protocol';
import { cellCentre, TILES, tileCentre, tileOf, translate } from '../model/geometry';

export const LiftedTile = createContext<Tile | undefined>(undefined);

/** Children use the board's coordinates. */
export function TileLayer({ draw }: { draw: (tile: Tile) => ComponentChildren }): VNode {
  const lifted = useContext(LiftedTile);
  const group = (tile: Tile): VNode | null => {
    const drawing = draw(tile);
    if (!drawing || (Array.isArray(drawing) && drawing.length === 0)) return null;
    const { x, y } = tileCentre(tile);
    const style = { transformOrigin: `${x}px ${y}px` };
    return (
      <g key={tile} class={tile === lifted ? 'qc-lifted' : undefined} style={style}>
        <g data-tile={tile} style={style}>
          {drawing}
        </g>
      </g>
    );
  };
  return <>{TILES.map(group)}</>;
}

interface ScatterProps {
  cells: Cell[];
  draw: (cell: Cell) => ComponentChildren;
}

/** A drawing on each of some cells. It stays upright as its tile turns. */
export function Scatter({ cells, draw }: ScatterProps): VNode {
  const place = (cell: Cell): VNode => (
    <g key={cell} transform={translate(cellCentre(cell))} data-at={cell}>
      <g class="upright">{draw(cell)}</g>
    </g>
  );
  const unique = [...new Set(cells)];
  return <TileLayer draw={(tile) => unique.filter((cell) => tileOf(cell) === tile).map(place)} />;
}
