// Traces on the floor: the last turn's steps and, at the end, all the way that Milton went.
import type { VNode } from 'preact';
import type { Cell } from '../../../generated/protocol';
import { INK } from '../art/Cat';
import { Mouse } from '../art/Mouse';
import { PawPrint, PencilMark } from '../art/Props';
import { cellCentre, disc, FACES, neighbour, translate } from '../model/geometry';
import type { Snapshot } from '../model/snapshot';
import { Scatter } from './layers';
import { NIGHT } from './Slabs';

const GINGER = '#ffa24d';

/** A step between two tiles that have since turned apart is a leap. */
function strides(trail: Cell[], leaps: boolean): string {
  const stride = (to: Cell, index: number): string => {
    const from = trail[index - 1];
    if (!from || FACES.some((face) => neighbour(from, face) === to) === leaps) return '';
    const [a, b] = [cellCentre(from), cellCentre(to)];
    // It bows to one side, so that the way back shows beside the way there.
    const bend = `${(a.x + b.x) / 2 + (b.y - a.y) * 0.14} ${(a.y + b.y) / 2 - (b.x - a.x) * 0.14}`;
    return `M${a.x} ${a.y}Q${bend} ${b.x} ${b.y}`;
  };
  return trail.map(stride).join('');
}

export function Trail({ trail }: Pick<Snapshot, 'trail'>): VNode {
  const steps = strides(trail, false);
  const print = (cell: Cell, index: number): VNode => (
    <g key={index} transform={translate(cellCentre(cell))}>
      <g class="qc-print" style={{ animationDelay: `${index / trail.length}s` }}>
        <circle r="12" fill={GINGER} stroke={NIGHT} stroke-width="2" />
        <g transform="scale(.32)" fill={INK}>
          <PawPrint />
        </g>
      </g>
    </g>
  );
  return (
    <g class="qc-trail" fill="none" stroke-linecap="round">
      <path d={steps} stroke={NIGHT} stroke-width="9" />
      <path d={steps} stroke={GINGER} stroke-width="5" />
      <path d={strides(trail, true)} stroke={GINGER} stroke-width="4" stroke-dasharray=".1 9" />
      {trail[0] && <path d={disc(cellCentre(trail[0]), 20)} stroke={GINGER} stroke-width="4" />}
      {trail.map(print)}
    </g>
  );
}

export function CloseCall(): VNode {
  return (
    <g stroke="#7d1020" stroke-linecap="round" stroke-linejoin="round">
      <path
        d="M0-27 7-17 19-19 17-7 27 0 17 7 19 19 7 17 0 27-7 17-19 19-17 7-27 0-17-7-19-19-7-17Z"
        fill="#ffd24a"
        stroke-width="3"
      />
      <path d="M0-11V2M0 11v.1" stroke-width="6.5" />
    </g>
  );
}

/** A mouse that was caught, with its halo. */
export function Angel({ mouse }: Pick<Snapshot['catches'][number], 'mouse'>): VNode {
  return (
    <g transform="scale(.72)">
      <Mouse mouse={mouse} mood="cheering" />
      <ellipse cy="-31" rx="15" ry="5" fill="none" stroke="#ffe680" stroke-width="4" />
    </g>
  );
}

export function Hindsight({ snapshot }: { snapshot: Snapshot }): VNode {
  const { catches, closestCall, cat } = snapshot;
  const beside = (cell: Cell, x: number, art: VNode): VNode => (
    <g key={art.key} transform={translate(cellCentre(cell))}>
      <g transform={cell === cat || x < 0 ? `translate(${x} -20) scale(.85)` : undefined}>{art}</g>
    </g>
  );
  return (
    <g>
      {catches.map(({ mouse, cell }) => beside(cell, 20, <Angel key={mouse} mouse={mouse} />))}
      {closestCall && beside(closestCall, -17, <CloseCall key="call" />)}
    </g>
  );
}

export function Traces({ snapshot: { walks, pencilled } }: { snapshot: Snapshot }): VNode {
  const prints = (): VNode => (
    <g fill="#fff" fill-opacity=".3" transform="rotate(-18)">
      {['-9 6', '9 -6'].map((at) => (
        <g key={at} transform={`translate(${at}) scale(.27)`}>
          <PawPrint />
        </g>
      ))}
    </g>
  );
  return (
    <>
      <Scatter cells={walks.flatMap((walk) => walk.slice(0, -1))} draw={prints} />
      <g class="qc-pencilled">
        <Scatter cells={pencilled} draw={() => <PencilMark />} />
      </g>
    </>
  );
}
