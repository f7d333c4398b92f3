// What the walls and the marker mean.
import type { VNode } from 'preact';
import type { CatView } from '../../../generated/protocol';
import { CatGhost } from '../art/Cat';
import { Sprite } from '../art/Props';
import { MouseHole, WallBody } from '../art/Wall';
import { words } from '../strings/words';

export function Legend({ view }: { view: CatView }): VNode {
  const { legend } = words();
  const entry = (name: keyof typeof legend, art: VNode): VNode => (
    <li>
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
    </ul>
  );
}
