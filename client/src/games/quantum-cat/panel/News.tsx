// The line above the board: what has just happened.
import type { VNode } from 'preact';
import { houseOf } from '../model/house';
import type { CatTableProps } from '../model/scene';
import { turnsOf } from '../model/turns';
import { summarise } from '../sentences/describe';
import { gameText } from '../text';
import { resultOf } from './Ending';

export function News({ table }: { table: CatTableProps }): VNode {
  const { log, goal, drawIn } = gameText();
  const { scene, outcome, replay } = table;
  const { view } = scene;
  // The cat's turn is news once it is over. The mice's is played in the open.
  const turns = turnsOf(scene.events);
  const now = turns.at(-1);
  const isOpen = now?.side === 'mice' && now.events.length > 0;
  const turn = outcome || isOpen ? now : turns.at(-2);
  if (outcome && replay) {
    const { heading, reason } = resultOf(table, outcome);
    return (
      <p class="qc-news">
        <b>{heading}</b> · {reason}
      </p>
    );
  }
  const isCatch = turn?.events.some(({ type }) => type === 'mouse_eaten');
  return (
    <p class="qc-news" data-catch={isCatch}>
      {turn?.side ? (
        <>
          <b>{log.round({ round: turn.round })}</b> {summarise(turn).join(' ')}
        </>
      ) : (
        goal({ cheeses: houseOf(view).cheeses })
      )}
      {view.draw_in !== null && <strong> {drawIn({ rounds: view.draw_in })}</strong>}
    </p>
  );
}
