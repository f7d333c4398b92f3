// The end of the game, drawn as a train ticket: why it ended, the score, and what made it.
import type { VNode } from 'preact';
import { ResultHeading } from '../../../game-kit/Result';
import type { Target } from '../../../generated/protocol';
import { formatNumber } from '../../../i18n/format';
import { Locomotive } from '../art/Locomotive';
import type { ShuntTableProps } from '../model/scene';
import { whyOver } from '../sentences/describe';
import { gameText } from '../text';
import { Comparison } from './Comparison';
import { Medals } from './Medals';

interface Props {
  table: ShuntTableProps;
  daily: boolean;
  target: Target | null;
  /** For a daily that has stopped at its last ranked action. */
  onPlayOn(): void;
}

export function Ending({ table, daily, target, onPlayOn }: Props): VNode {
  const { outcome, game, seat } = table;
  const { view } = table.scene;
  // The rules count Finish as an action, and a player does not.
  const actions = view.actions - Number(outcome?.reason === 'finished');
  const { ending, dailyScore } = gameText();
  const facts: [string, number][] = [
    [ending.shipped, view.shipped],
    [ending.chain, view.longest_chain],
    [ending.line, view.line],
    [ending.actions, actions],
  ];
  return (
    <section class="card sh-ending">
      <div class="sh-ticket">
        <Locomotive upright={false} />
        <ResultHeading>
          {outcome ? whyOver(outcome) : ending.dailyOver}{' '}
          <b>{ending.points({ score: formatNumber(view.score) })}</b>
        </ResultHeading>
        {daily && view.ranked_score !== view.score && (
          <p>{dailyScore({ score: formatNumber(view.ranked_score) })}</p>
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
      {target && <Medals view={view} actions={actions} target={target} />}
      {!daily && seat && game && <Comparison view={view} game={game} />}
      {!outcome && (
        <div class="stack">
          {table.dailyResult}
          <button type="button" class="button" onClick={onPlayOn}>
            {ending.playOn}
          </button>
        </div>
      )}
      {table.afterGame && <div class="stack">{table.afterGame}</div>}
    </section>
  );
}
