// The end of the game: who won, how, and where the cat was.
import type { VNode } from 'preact';
import { describeOutsideEnding, ResultHeading } from '../../../game-kit/Result';
import type { Outcome } from '../../../generated/protocol';
import { Portrait } from '../art/Portrait';
import { type CatTableProps, type Side, sideOf } from '../model/scene';
import { gameText } from '../text';

export function Ending({ table, outcome }: { table: CatTableProps; outcome: Outcome }): VNode {
  const { ending, sides } = gameText();
  const { seat, players, scene } = table;
  const winner = outcome.winner && sideOf(outcome.winner);
  const nameOf = (side: Side): string => players[side]?.name ?? sides[side].name;
  const won = winner && (winner === seat ? ending.youWin : ending.wins(nameOf(winner)));
  const reasons: Partial<Record<Outcome['reason'], string>> = ending.reasons;
  const loser = winner === 'cat' ? 'mice' : 'cat';
  const reason =
    describeOutsideEnding(outcome.reason, players[loser] ?? sides[loser]) ??
    reasons[outcome.reason];
  return (
    <section class="qc-ending">
      <div class="qc-laurels" role="alert">
        <div class="qc-medal">
          {winner !== 'mice' && <Portrait seat="cat" />}
          {winner !== 'cat' && <Portrait seat="mice" />}
        </div>
        <div>
          <ResultHeading inReplay={Boolean(table.replay)}>{won ?? ending.draw}</ResultHeading>
          <p>
            {reason} {scene.view.cat && ending.catWas(scene.view.cat)}
          </p>
        </div>
      </div>
      {table.afterGame}
    </section>
  );
}
