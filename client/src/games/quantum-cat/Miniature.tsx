// The board alone, as a spectator sees it.
import type { VNode } from 'preact';
import { useAnimation } from './board/animation';
import { Board } from './board/Board';
import { useAids } from './input/aids';
import { useTurnInput } from './input/turn-input';
import type { CatTableProps } from './model/scene';

export function Miniature(table: CatTableProps): VNode {
  const animation = useAnimation(table.scene);
  const aids = useAids(table);
  const input = useTurnInput(table, animation.skip);
  return (
    <div class="qc-table miniature">
      <Board scene={table.scene} animation={animation} input={input} aids={aids} pending={null} />
    </div>
  );
}
