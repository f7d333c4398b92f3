// What the walls and the marks mean.
import type { VNode } from 'preact';
import type { CatView } from '../../../generated/protocol';
import { PawPrint, PencilMark } from '../art/Props';
import { Sign, TurnArrow } from '../board/Marks';
import type { Aids } from '../input/aids';
import { houseOf } from '../model/house';
import { GRADES } from '../model/odds';
import { Diagram } from '../picture/Diagram';
import type { Sketch } from '../picture/sketch';
import { CloseCall } from '../picture/Trail';
import { gameText } from '../text';

const PRINT = (
  <g fill="#ffa24d" transform="scale(.6)">
    <PawPrint />
  </g>
);

export function Legend({ view, aids }: { view: CatView; aids: Aids }): VNode {
  const { legend } = gameText();
  const entry = (name: keyof typeof legend, sketch: Sketch, mark?: VNode): VNode => (
    <li key={name}>
      <Diagram frame={['b8', 1, 1]} {...sketch} marks={{ b8: mark }} />
      <p>
        <b>{legend[name].name}</b> {legend[name].meaning}
      </p>
    </li>
  );
  const isOver = view.phase === 'over';
  return (
    <ul class="qc-legend">
      {view.cloud && entry('cloud', { cloud: 'b8' })}
      {entry('lastSeen', { rest: { sighting: { cell: 'b8', round: 3 } } })}
      {entry('wall', { walls: 'b8s b8e' })}
      {entry('hole', { holes: 'b8s b8e' })}
      {view.tunnelling && entry('barrier', { barriers: 'b8s b8e' })}
      {houseOf(view).rotations &&
        entry(
          'turned',
          {},
          <g transform="scale(.55)">
            <TurnArrow way="clockwise" />
          </g>,
        )}
      {aids.kind === 'odds' &&
        GRADES.map((grade) => entry(`risk${grade}`, {}, <Sign grade={grade} label="!" />))}
      {aids.kind === 'pencil' && entry('pencil', {}, <PencilMark />)}
      {isOver && entry('trail', {}, PRINT)}
      {isOver && entry('closestCall', {}, <CloseCall />)}
    </ul>
  );
}
