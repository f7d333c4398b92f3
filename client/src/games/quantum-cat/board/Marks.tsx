// What is drawn on the board besides the game itself: offers, costs, and traces of the last turn.
import type { VNode } from 'preact';
import type { CatEvent, Cell, Rotation } from '../../../generated/protocol';
import { ICONS } from '../../../ui/Icon';
import { Cat } from '../art/Cat';
import { PawPrint, PawToken } from '../art/Props';
import {
  cellCentre,
  edgeCentre,
  type Point,
  TILE,
  TILES,
  tileCentre,
  translate,
  turnCell,
} from '../model/geometry';
import type { Tap } from '../model/gesture';
import { BOX_CELL } from '../model/snapshot';
import { turnsOf } from '../model/turns';
import { TileSquare } from './Maze';

type Taps = Map<Cell, Tap>;

/** Under the pieces: the cells that can be tapped. */
export function Offers({ taps, selected }: { taps: Taps; selected: Cell | undefined }): VNode {
  return (
    <g>
      {[...taps].map(([cell, { kind }]) => (
        <g
          key={cell}
          class={`qc-offer ${cell === selected ? 'held' : kind}`}
          transform={translate(cellCentre(cell))}
        >
          <rect x="-25" y="-25" width="50" height="50" rx={kind === 'select' ? 25 : 11} />
          {kind === 'place' && <circle r="4.5" />}
        </g>
      ))}
    </g>
  );
}

/** Over the pieces: each move's cost, in a corner if something stands there. */
export function Costs({ taps, occupied }: { taps: Taps; occupied: Set<Cell | null> }): VNode {
  return (
    <g>
      {[...taps].map(([cell, tap]) => {
        if (!('cost' in tap)) return null;
        const { x, y } = cellCentre(cell);
        const shift = occupied.has(cell) ? 17 : 0;
        return (
          <g
            key={cell}
            class={`qc-cost ${shift ? 'corner' : ''}`}
            transform={translate({ x: x + shift, y: y - shift })}
          >
            {shift > 0 && <circle r="11.5" />}
            <text y="6.5">{tap.cost}</text>
          </g>
        );
      })}
    </g>
  );
}

function TurnBadge({ at, way }: { at: Point; way: Rotation['way'] }): VNode {
  return (
    <g class="qc-turn-badge" transform={`${translate(at)} scale(0.8)`}>
      <circle r="16" />
      <path d={ICONS[way]} transform="translate(-12 -12)" />
    </g>
  );
}

function cornerOf({ tile }: Pick<Rotation, 'tile'>): Point {
  const { x, y } = tileCentre(tile);
  return { x: x + TILE / 2 - 6, y: y - TILE / 2 + 6 };
}

/** While a tile is being chosen: which can turn, and which is being tried. */
export function TileChoice({
  rotations,
  tried,
}: {
  rotations: Rotation[];
  tried: Rotation | undefined;
}): VNode {
  const turnable = new Set(rotations.map(({ tile }) => tile));
  return (
    <g>
      {TILES.map((tile) => {
        const lit = tried ? tile === tried.tile : turnable.has(tile);
        return <TileSquare key={tile} tile={tile} class={lit ? 'qc-tile-lit' : 'qc-tile-dimmed'} />;
      })}
    </g>
  );
}

/** The last finished turn and the current one. */
function recentEvents(events: CatEvent[]): CatEvent[] {
  return turnsOf(events)
    .slice(-2)
    .flatMap((turn) => turn.events);
}

export function Footprints({ events }: { events: CatEvent[] }): VNode {
  let cells: Cell[] = [];
  for (const event of recentEvents(events)) {
    if (event.type === 'rotated') cells = cells.map((cell) => turnCell(cell, event));
    else if ('path' in event) cells.push(...event.path.slice(0, -1));
  }
  return (
    <g class="qc-footprints">
      {[...new Set(cells)].map((cell) => (
        <g key={cell} transform={`${translate(cellCentre(cell))} rotate(-18)`}>
          <g transform="translate(-9 5) scale(.26)">
            <PawPrint />
          </g>
          <g transform="translate(9 -5) scale(.26)">
            <PawPrint />
          </g>
        </g>
      ))}
    </g>
  );
}

export function TurnedTiles({ events }: { events: CatEvent[] }): VNode {
  const rotations = recentEvents(events).filter((event) => event.type === 'rotated');
  const latest = new Map(rotations.map((rotation) => [rotation.tile, rotation]));
  return (
    <g>
      {[...latest.values()].map((rotation) => (
        <TurnBadge key={rotation.tile} at={cornerOf(rotation)} way={rotation.way} />
      ))}
    </g>
  );
}

function burstOf(event: CatEvent): { at: Point; art?: VNode } | null {
  switch (event.type) {
    case 'token':
    case 'forced':
      return { at: tileCentre('centre'), art: <PawToken paws={event.paws} faceUp /> };
    case 'mouse_eaten':
    case 'revealed':
      return { at: cellCentre(event.cell), art: <Cat /> };
    case 'cheese_eaten':
      return { at: cellCentre(event.cell) };
    case 'dug':
      return { at: edgeCentre(event.wall) };
    case 'freed':
      return { at: cellCentre(BOX_CELL) };
    default:
      return null;
  }
}

/** A brief burst where something has just happened. */
export function Burst({ event }: { event: CatEvent | null }): VNode | null {
  const burst = event && burstOf(event);
  if (!burst) return null;
  return (
    <g key={JSON.stringify(event)} transform={translate(burst.at)}>
      <circle class="qc-burst" r="26" />
      <g class="qc-pounce">{burst.art}</g>
    </g>
  );
}
