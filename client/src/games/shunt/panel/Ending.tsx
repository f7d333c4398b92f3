// The end of the game, drawn as a train ticket: why it ended, the score, and what made it.
import type { VNode } from 'preact';
import { ResultHeading } from '../../../game-kit/Result';
import type { Outcome, Target } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { Locomotive } from '../art/Locomotive';
import type { ShuntTableProps } from '../model/scene';
import { whyOver } from '../sentences/describe';
import { gameText } from '../text';
import { Medals } from './Medals';

interface Props {
  table: ShuntTableProps;
  outcome: Outcome;
  daily: boolean;
  target: Target | null;
}

export function Ending({ table, outcome, daily, target }: Props): VNode {
  const { view } = table.scene;
  const { ending, dailyScore } = gameText();
  const facts: [string, number][] = [
    [ending.shipped, view.shipped],
    [ending.chain, view.longest_chain],
    [ending.line, view.line],
    [ending.actions, view.actions],
  ];
  return (
    <section class="card sh-ending">
      <div class="sh-ticket">
        <Locomotive upright={false} />
        <ResultHeading>
          {whyOver(outcome)} <b>{ending.points(formatNumber(view.score))}</b>
        </ResultHeading>
        {daily && view.ranked_score !== view.score && (
          <p>{dailyScore(formatNumber(view.ranked_score))}</p>
        )}
        <dl>
          {facts.map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{formatNumber(value)}</dd>
            </div>
          ))}
        </dl>
      </div>
      {target && <Medals view={view} target={target} />}
      {table.afterGame && <div class="stack">{table.afterGame}</div>}
    </section>
  );
}
