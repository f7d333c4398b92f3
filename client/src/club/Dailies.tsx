// The club's own leaderboards for the daily puzzles, by day and by week.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAILY_GAMES, type DailyGame, playDailyPath } from '../daily/daily-games';
import { formatNumber, longDate } from '../i18n/format';
import { clubLeaderboard } from '../net/club-api';
import { me } from '../player/me';
import { explain, text } from '../text';
import { Choice } from '../ui/Choice';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { useListing } from '../ui/listing';
import type { Club } from './frames';
import { memberName } from './members';

const REFRESH_MS = 20_000;
const DAY_MS = 86_400_000;

function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

export function Dailies({ club, first }: { club: Club; first: DailyGame }): VNode {
  const [game, setGame] = useState(first);
  const [week, setWeek] = useState(false);
  const [day, setDay] = useState<string | null>(null);
  const words = { ...text().daily, ...text().club };
  const asked = `${game.kind} ${week} ${day}`;
  const { list, problem } = useListing(
    () => me.authorised((token) => clubLeaderboard(token, club.club, game.kind, { day, week })),
    REFRESH_MS,
    asked,
  );
  const step = (label: string, icon: 'previous' | 'next', to: string | false): VNode => (
    <button
      type="button"
      class="quiet"
      aria-label={label}
      disabled={!to}
      onClick={() => setDay(to || null)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <section class="card stack" aria-label={words.dailies}>
      <h2>{words.dailies}</h2>
      <div class="club-choices">
        <Choice
          legend={text().host.game}
          hideLegend
          choices={DAILY_GAMES}
          value={game}
          label={({ title }) => title}
          onChange={setGame}
        />
        <Choice
          legend={words.period}
          hideLegend
          choices={[false, true]}
          value={week}
          label={(each) => (each ? words.week : words.day)}
          onChange={setWeek}
        />
      </div>
      <div class="club-period">
        {step(words.earlier, 'previous', list !== null && dayAfter(list.first_day, -1))}
        <b>
          {list &&
            (week ? words.weekOf({ date: longDate(list.first_day) }) : longDate(list.first_day))}
        </b>
        {step(
          words.later,
          'next',
          list !== null && list.last_day < list.today && dayAfter(list.last_day, 1),
        )}
      </div>
      {problem && <p class="problem">{explain(problem)}</p>}
      {list?.leaders.length === 0 && (
        <p class="hint">{list.last_day < list.today ? words.nobodyPlayed : words.nobodyYet}</p>
      )}
      {list && list.leaders.length > 0 && (
        <table class="leaders">
          <thead>
            <tr>
              <th scope="col">{words.rank}</th>
              <th scope="col">{words.player}</th>
              {week && <th scope="col">{words.days}</th>}
              <th scope="col">{game.text().column}</th>
            </tr>
          </thead>
          <tbody>
            {list.leaders.map(({ id, days, score }, index) => (
              <tr key={id} aria-current={id === club.you.id}>
                <td>
                  <b data-rank={index + 1}>{index + 1}</b>
                </td>
                <td>
                  <bdi>{memberName(club, id)}</bdi>
                </td>
                {week && <td>{days}</td>}
                <td>{formatNumber(score)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <Link to={playDailyPath(game)} class="button">
        {words.play({ game: game.title })}
      </Link>
    </section>
  );
}
