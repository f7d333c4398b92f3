// Has bots play a rule set, and says who wins, how surely, and how long a game lasts.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Options } from '../../../game-kit/contract';
import { LEVELS } from '../../../game-kit/levels';
import type { Balance, Level } from '../../../generated/protocol';
import { formatPercent } from '../../../i18n/format';
import { testBalance } from '../../../net/options-api';
import { me } from '../../../player/me';
import { text } from '../../../text';
import { Choice } from '../../../ui/Choice';
import { Form } from '../../../ui/Form';
import { gameText } from '../text';

const BATCHES = 4;
const GAMES_IN_A_BATCH = 100;
const Z = 1.96;

/** Wilson's 95% interval. */
function interval(share: number, games: number): [number, number] {
  const doubt = (Z * Z) / games;
  const margin = Z * Math.sqrt((share * (1 - share) + doubt / 4) / games);
  const bound = (by: number): number => Math.max(0, (share + doubt / 2 + by) / (1 + doubt));
  return [bound(-margin), bound(margin)];
}

function Result({ batches }: { batches: Balance[] }): VNode {
  const words = gameText().workshop;
  const winsOf = (seat: 'cat' | 'mice'): number =>
    batches.reduce((sum, { wins }) => sum + (wins[seat] ?? 0), 0);
  const rounds = batches.flatMap((batch) => batch.rounds).sort((a, b) => a - b);
  const [cat, mice] = [winsOf('cat'), winsOf('mice')];
  const [low, high] = cat + mice > 0 ? interval(cat / (cat + mice), cat + mice) : [0, 1];
  const verdict = low > 0.5 ? 'cat' : high < 0.5 ? 'mice' : 'even';
  return (
    <>
      <div class="qc-balance" aria-hidden="true">
        <i style={{ flexGrow: cat }} />
        <i style={{ flexGrow: rounds.length - cat - mice }} />
        <i style={{ flexGrow: mice }} />
      </div>
      <p>
        <b>{words.verdicts[verdict]}</b>{' '}
        {words.tally({ games: rounds.length, cat, mice, draws: rounds.length - cat - mice })}{' '}
        {cat + mice > 0 && words.sureness({ low: formatPercent(low), high: formatPercent(high) })}{' '}
        {words.length({ rounds: rounds[rounds.length >> 1] ?? 0 })}
      </p>
    </>
  );
}

export function BalanceTest({ options }: { options: Options }): VNode {
  const [levels, setLevels] = useState<Record<'cat' | 'mice', Level>>({
    cat: 'medium',
    mice: 'medium',
  });
  const [batches, setBatches] = useState<Balance[]>([]);
  const [isRunning, setRunning] = useState(false);
  const { workshop: words, sides } = gameText();
  // A result belongs to the rules that it was made with, so any change stops the test and clears it.
  const run = useRef(0);
  useEffect(() => {
    setBatches([]);
    return () => void run.current++;
  }, [JSON.stringify([options, levels])]);
  const test = async (): Promise<void> => {
    const [mine, done] = [++run.current, [] as Balance[]];
    setRunning(true);
    for (let seed = 1; seed <= BATCHES && run.current === mine; seed++) {
      setBatches([...done]);
      const asked = {
        game: 'quantum_cat',
        options,
        levels,
        games: GAMES_IN_A_BATCH,
        seed,
      } as const;
      done.push(await me.act((token) => testBalance(token, asked)));
    }
    if (run.current === mine) setBatches(done);
  };
  return (
    <Form class="card" onSubmit={() => test().finally(() => setRunning(false))}>
      <h2>{words.balance}</h2>
      <p class="hint">{words.balanceHint}</p>
      {(['cat', 'mice'] as const).map((side) => (
        <Choice
          key={side}
          legend={sides[side].name}
          choices={LEVELS}
          value={levels[side]}
          label={(level) => text().bot.levels[level]}
          onChange={(level) => setLevels({ ...levels, [side]: level })}
        />
      ))}
      <button type="submit" class="button">
        {words.test}
      </button>
      {isRunning && (
        <progress aria-label={words.test} max={BATCHES + 1} value={batches.length + 1} />
      )}
      <div class="stack" role="status" aria-busy={isRunning}>
        {batches.length > 0 && <Result batches={batches} />}
      </div>
    </Form>
  );
}
