// What the walls and the marks mean.
import type { VNode } from 'preact';
import type { CatView } from '../../../generated/protocol';
import { CatGhost } from '../art/Cat';
import { Sprite } from '../art/Props';
import { Claws, PencilMark, Shimmer, Whisker } from '../art/Traces';
import { MouseHole, WallBody } from '../art/Wall';
import { TrailSample } from '../board/Trail';
import type { Aids } from '../input/aids';
import { GRADES } from '../model/odds';
import { gameText } from '../text';

export function Legend({ view, aids }: { view: CatView; aids: Aids }): VNode {
  const { legend } = gameText();
  const entry = (name: keyof typeof legend, art: VNode): VNode => (
    <li key={name}>
      <Sprite>{art}</Sprite>
      <span>
        <b>{legend[name].name}</b> {legend[name].meaning}
      </span>
    </li>
  );
  return (
    <ul class="qc-legend">
      {entry('wall', <WallBody hole={false} barrier={false} />)}
      {entry(
        'hole',
        <>
          <WallBody hole barrier={false} />
          <MouseHole />
        </>,
      )}
      {view.tunnelling && entry('barrier', <WallBody hole={false} barrier />)}
      {entry('lastSeen', <CatGhost />)}
      {view.cloud && entry('cloud', <Shimmer />)}
      {aids.kind === 'danger' &&
        aids.on &&
        GRADES.map((grade) => entry(`risk${grade}`, <Claws count={grade} />))}
      {aids.kind === 'pencil' && entry('pencil', <PencilMark />)}
      {view.hindsight && entry('trail', <TrailSample />)}
      {view.hindsight && entry('nearMiss', <Whisker />)}
    </ul>
  );
}
