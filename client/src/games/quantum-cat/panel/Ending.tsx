// The end of the game: who won, how, and the closest call.
import type { VNode } from 'preact';
import {
  describeOutsideEnding,
  hasResult,
  noWinner,
  ResultHeading,
} from '../../../game-kit/Result';
import type { Outcome } from '../../../generated/protocol';
import { Portrait } from '../art/Portrait';
import { Sprite } from '../art/Props';
import { houseOf } from '../model/house';
import { type CatTableProps, sideOf } from '../model/scene';
import { CloseCall } from '../picture/Trail';
import { gameText, MOUSE_NAMES } from '../text';

export function resultOf(
  { seat, players, scene }: CatTableProps,
  outcome: Outcome,
): { heading: string; reason?: string } {
  const { ending, sides } = gameText();
  const winner = outcome.winner && sideOf(outcome.winner);
  const won =
    winner &&
    (winner === seat
      ? ending.youWin
      : ending.wins({ name: players[winner]?.name ?? sides[winner].name }));
  const reasons: Partial<Record<Outcome['reason'], string>> = {
    ...ending.reasons,
    nothing_eaten: ending.nothingEaten({ rounds: houseOf(scene.view).quiet_rounds }),
  };
  const loser = winner === 'cat' ? 'mice' : 'cat';
  const outside = describeOutsideEnding(outcome.reason, players[loser] ?? sides[loser]);
  return {
    heading: won ?? noWinner(outcome.reason, ending.draw),
    reason: outside ?? reasons[outcome.reason],
  };
}

export function Ending({ table, outcome }: { table: CatTableProps; outcome: Outcome }): VNode {
  const { ending } = gameText();
  const { heading, reason } = resultOf(table, outcome);
  const { cat, hindsight } = table.scene.view;
  const call = hindsight?.closest_call;
  return (
    <section class="qc-ending">
      <div class="qc-laurels" role="alert">
        {hasResult(outcome.reason) && (
          <div class="qc-medal">
            {outcome.winner !== 'mice' && <Portrait seat="cat" />}
            {outcome.winner !== 'cat' && <Portrait seat="mice" />}
          </div>
        )}
        <div>
          <ResultHeading>{heading}</ResultHeading>
          <p>
            {reason} {cat && <span class="visually-hidden">{ending.catWas({ cell: cat })}</span>}
          </p>
          {call && (
            <p class="qc-call">
              <Sprite>
                <CloseCall />
              </Sprite>
              {ending.closestCall({
                name: MOUSE_NAMES[call.mouse],
                steps: call.steps,
                round: call.round,
              })}
            </p>
          )}
        </div>
      </div>
      {table.afterGame}
    </section>
  );
}
