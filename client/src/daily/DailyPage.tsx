// A game's daily page: a day's leaderboard, the way to play that day, and the player's record.
import './daily.css';
import type { VNode } from 'preact';
import { UnlinkedNotice } from '../device/Notices';
import { registry } from '../games/registry';
import type { Target } from '../generated/protocol';
import { formatNumber, longDate } from '../i18n/format';
import { Page } from '../page/Page';
import { redirect, robotPath } from '../routing/route';
import { explain, text } from '../text';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { Loading } from '../ui/Loading';
import { Countdown } from './Countdown';
import { DAILY_GAMES, type DailyGame, leaderboardPath, playDailyPath } from './daily-games';
import { Leaders } from './Leaders';
import { type TimedLeaderboard, useLeaderboard } from './leaderboard';
import { Result } from './Result';
import { unfinishedRoom } from './ranked';

const DAY_MS = 86_400_000;

interface Props {
  game: DailyGame;
  leaderboard: TimedLeaderboard;
}

interface PageProps {
  game: DailyGame;
  day: string | null;
  /** The player came with a written board, which is today's. */
  wasWritten?: boolean;
}

function describeMedals({ medals: [bronze, silver, gold] }: Target): string {
  return text().daily.medals({ bronze, silver, gold });
}

export function DailyPage({ game, day, wasWritten }: PageProps): VNode {
  const { leaderboard, problem } = useLeaderboard(game, day);
  const { title, Cover } = registry[game.kind].summary;
  const words = text().daily;
  return (
    <Page title={words.title({ game: title })}>
      <UnlinkedNotice />
      <div class="daily-page">
        <header>
          <h1>{words.title({ game: title })}</h1>
          {DAILY_GAMES.filter((other) => other !== game).map((other) => (
            <Link key={other.kind} to={leaderboardPath(other)}>
              {words.title({ game: other.title })}
            </Link>
          ))}
        </header>
        <section class="game-box">
          <div class="lid">
            <Cover />
          </div>
          <div class="stack">
            {wasWritten && <b role="alert">{words.wasWritten}</b>}
            <p class="hint">{game.text().rule}</p>
            {leaderboard?.target && <p>{describeMedals(leaderboard.target)}</p>}
            {leaderboard && <Play game={game} leaderboard={leaderboard} />}
          </div>
        </section>
        <section class="card stack daily-leaders" aria-label={text().daily.leaderboard}>
          {leaderboard && <Days game={game} leaderboard={leaderboard} />}
          {problem && (
            <p class="problem" role="alert">
              {explain(problem)}
            </p>
          )}
          {leaderboard ? (
            <Leaders game={game} leaderboard={leaderboard} />
          ) : (
            !problem && <Loading />
          )}
          {day && day !== leaderboard?.today && (
            <Link to={leaderboardPath(game)}>{words.backToToday}</Link>
          )}
        </section>
        {leaderboard && <PlayerRecord leaderboard={leaderboard} />}
      </div>
    </Page>
  );
}

function Play({ game, leaderboard }: Props): VNode {
  const words = text().daily;
  const { day, today, you } = leaderboard;
  const ranked = day === today && !you;
  const unranked = day === today ? words.practise : words.playPast;
  return (
    <>
      <Result key={day} game={game} leaderboard={leaderboard} />
      {!unfinishedRoom(leaderboard) && (
        <Link
          to={playDailyPath(game, ranked ? undefined : day)}
          class={you ? 'button' : 'button primary'}
        >
          {ranked ? words.playRanked : unranked}
        </Link>
      )}
      {leaderboard.target?.pace && <Link to={robotPath(game.kind, day)}>{words.watchRobot}</Link>}
      <Countdown dueAt={leaderboard.dueAt} />
    </>
  );
}

function Days({ game, leaderboard: { day, today } }: Props): VNode {
  const words = text().daily;
  const step = (days: number): void => {
    const other = new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
    if (other <= today) redirect(leaderboardPath(game, other));
  };
  return (
    <div class="daily-days">
      <button type="button" class="button" aria-label={words.dayBefore} onClick={() => step(-1)}>
        <Icon name="previous" />
      </button>
      <h2 aria-live="polite">
        {longDate(day)} {day === today && <small>{words.today}</small>}
      </h2>
      <button
        type="button"
        class="button"
        aria-label={words.dayAfter}
        aria-disabled={day === today}
        title={day === today ? text().errors.future_day : undefined}
        onClick={() => step(1)}
      >
        <Icon name="next" />
      </button>
    </div>
  );
}

function PlayerRecord({ leaderboard: { record } }: Pick<Props, 'leaderboard'>): VNode | null {
  if (!record || (record.days_played === 0 && record.best === null)) return null;
  const words = text().daily;
  const facts: [string, number | null][] = [
    [words.streak, record.streak],
    [words.daysPlayed, record.days_played],
    [words.bestDaily, record.best_daily],
    [words.best, record.best],
  ];
  return (
    <section class="card daily-record">
      <h2>{words.record}</h2>
      <dl>
        {facts.map(
          ([name, value]) =>
            value !== null && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{formatNumber(value)}</dd>
              </div>
            ),
        )}
      </dl>
    </section>
  );
}
