// A whole solitaire table. It draws the server's loops and sends moves, and holds no rules.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableProps } from '../../../game-kit/contract';
import type { BouclesAction } from '../../../generated/protocol';
import { Prompt } from '../board/Prompt';
import { Reminder } from '../board/Reminder';
import { gameText } from '../text';
import { useAdvice } from './advice';
import { describeMove, resultLine, solitaireLine } from './describe';
import { Finish } from './Finish';
import { usePieceInput } from './input';
import { Puzzle } from './Puzzle';
import { useColours } from './shades';
import { Loops, Tally } from './Tally';
import { Tools } from './Tools';

export function Table(table: TableProps<'boucles'>): VNode {
  const { scene, seat, outcome, replay } = table;
  const pending = table.pending as BouclesAction | null;
  const { view } = scene;
  const playing = seat !== null && !outcome;
  const input = usePieceInput(table.enqueue, playing);
  const [showingSolution, showSolution] = useState(false);
  const layout = (showingSolution && view.solution) || view;
  const colours = useColours(layout);
  const advice = useAdvice(table);

  // Loops are numbered anew on each board, so a pick lasts only as long as its board.
  const [pick, setPick] = useState<{ board: string; loop: number } | null>(null);
  const picked = pick?.board === layout.board ? pick.loop : null;
  const onPick = (loop: number | null): void => {
    if (loop !== picked) setPick(loop === null ? null : { board: layout.board, loop });
  };
  const loops = { colours, picked, onPick };

  return (
    <div
      class="bc-table bc-solitaire"
      data-pending={pending !== null}
      data-solved={layout.loops.length === 1}
    >
      <Tally layout={layout} par={view.par} />
      {replay && outcome && <Prompt mine={false} {...resultLine(table)} />}
      {!outcome && (
        <Prompt
          mine={playing}
          {...((!replay && advice?.line) || solitaireLine(table, input.selected))}
        >
          {input.selected && !advice && (
            <button type="button" class="quiet underlined" onClick={input.putDown}>
              {gameText().solitaire.putDown}
            </button>
          )}
        </Prompt>
      )}
      <Puzzle
        layout={layout}
        input={input}
        playing={playing}
        advice={advice}
        pending={pending}
        {...loops}
      />
      {outcome && !replay ? (
        <Finish table={table} showingSolution={showingSolution} onShowSolution={showSolution} />
      ) : (
        <div class="bc-controls">
          <Loops loops={layout.loops} {...loops} />
          {replay?.controls}
          {seat && <Tools table={table} input={input} showMove={advice?.showMove} />}
        </div>
      )}
      <Reminder lines={gameText().solitaire.rules}>{table.aside}</Reminder>
      <p class="visually-hidden" aria-live="polite">
        {describeMove(scene)}
      </p>
    </div>
  );
}
