// The brief effect that goes with a beat. The styles animate it, over the beat's own length.
import type { VNode } from 'preact';
import { PawToken } from '../art/Props';
import type { Beat, Flash } from '../drama/beats';
import { cellCentre, disc, edgeCentre, type Point, tileCentre, translate } from '../model/geometry';
import { BOX_CELL } from '../model/snapshot';
import { Angel } from '../picture/Trail';

function burst(at: Point, colour: string, rising?: VNode): VNode {
  return (
    <g transform={translate(at)}>
      <circle class="qc-burst" r="26" stroke={colour} />
      <g class="qc-rising">{rising}</g>
    </g>
  );
}

function artFor(flash: Flash): VNode | null {
  switch (flash.type) {
    case 'token':
    case 'forced':
      return (
        <g transform={translate(tileCentre('centre'))}>
          <g class="qc-flip">
            <PawToken paws={flash.paws} />
          </g>
        </g>
      );
    case 'spread':
      return (
        <path
          class="qc-ripple"
          d={flash.cells.map((cell) => disc(cellCentre(cell), 22)).join('')}
        />
      );
    case 'mouse_eaten':
      return burst(cellCentre(flash.cell), '#ff6b6b', <Angel mouse={flash.mouse} />);
    case 'revealed':
    case 'shown':
    case 'cheese_eaten':
      return burst(cellCentre(flash.cell), '#ffd24a');
    case 'dug':
      return burst(edgeCentre(flash.wall), '#cfc8b6');
    case 'freed':
      return burst(cellCentre(BOX_CELL), '#8ff5cf');
    default:
      return null;
  }
}

export function Effect({ beat: { flash, ms } }: { beat: Beat }): VNode | null {
  if (!flash) return null;
  return (
    <g key={flash} data-flash={flash.type} style={{ '--beat': `${ms}ms` }}>
      {artFor(flash)}
    </g>
  );
}
