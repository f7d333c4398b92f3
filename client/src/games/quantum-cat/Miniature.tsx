// The board alone, as a spectator sees it.
import type { VNode } from 'preact';
import { Picture } from './board/Picture';
import { useDrama } from './drama/director';
import type { CatTableProps } from './model/scene';

export function Miniature({ scene }: CatTableProps): VNode {
  const drama = useDrama(scene, { isSilent: true });
  return (
    <div class="qc-table miniature">
      <div class="qc-board">
        <Picture drama={drama} snapshot={drama.beat.snapshot} />
      </div>
    </div>
  );
}
