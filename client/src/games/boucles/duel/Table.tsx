// A whole duel table. It draws the server's ghosts and runs, and holds no rules.

import type { VNode } from 'preact';
import type { TableProps } from '../../../game-kit/contract';
import { ResultHeading } from '../../../game-kit/Result';
import type { Ghost } from '../../../generated/protocol';
import { text } from '../../../text';
import { Portrait } from '../art/Token';
import { Prompt } from '../board/Prompt';
import { Reminder } from '../board/Reminder';
import { gameText } from '../text';
import { useChoice } from './choice';
import { describeEnding, describeGhost, describePlacement, duelLine, nameOf } from './describe';
import { Field } from './Field';
import { Offer } from './Offer';

type DuelTable = TableProps<'boucles_duel'>;

function Scores({ table, ghost }: { table: DuelTable; ghost: Ghost | undefined }): VNode {
  return (
    <ul class="bc-scores">
      {table.scene.view.ends.map(({ seat, score }) => {
        const gain = ghost?.runs.find((run) => run.seat === seat)?.points;
        return (
          <li key={seat} aria-current={seat === table.turn}>
            <Portrait seat={seat} />
            <p>
              <bdi>{nameOf(table, seat)}</bdi>
              <small>
                {seat === table.seat && text().room.you}
                {table.players[seat]?.badge}
              </small>
            </p>
            <b data-score={seat}>{score}</b>
            {Boolean(gain) && <i aria-hidden="true">+{gain}</i>}
          </li>
        );
      })}
    </ul>
  );
}

export function Miniature(table: DuelTable): VNode {
  return (
    <div class="bc-table bc-duel miniature">
      <Field table={table} choice={null} />
    </div>
  );
}

export function Table(table: DuelTable): VNode {
  const { outcome, pending, replay } = table;
  const choice = useChoice(table);
  const ending = outcome && describeEnding(table, outcome);
  return (
    <div class="bc-table bc-duel" data-pending={pending !== null}>
      <Scores table={table} ghost={choice?.ghost} />
      {(replay || !outcome) && (
        <Prompt mine={choice !== null} {...(ending ?? duelLine(table, choice))} />
      )}
      <Field table={table} choice={choice} />
      {ending && !replay ? (
        <section class="bc-ending">
          <div role="alert">
            <ResultHeading>{ending.lead}</ResultHeading>
            <p>{ending.detail}</p>
          </div>
          {table.afterGame}
        </section>
      ) : (
        <Offer table={table} choice={choice} />
      )}
      <Reminder lines={gameText().duel.rules}>{table.aside}</Reminder>
      <div class="visually-hidden" aria-live="polite">
        <p>{describePlacement(table)}</p>
        <p>{choice && describeGhost(table, choice.ghost)}</p>
      </div>
    </div>
  );
}
