// Each daily puzzle: whether it is done today, how it went, and the streak.
import type { VNode } from 'preact';
import { DAILY_GAMES, type DailyGame, leaderboardPath } from '../daily/daily-games';
import { fetchLeaderboard } from '../daily/ranked';
import { registry } from '../games/registry';
import type { OwnGame } from '../generated/protocol';
import { createAndEnterRoom } from '../new-room/create';
import { me } from '../player/me';
import { navigate, roomPath } from '../routing/route';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { useListing } from '../ui/listing';
import { useRequest } from '../ui/request';

const REFRESH_MS = 60_000;
const DAY_MS = 86_400_000;

interface Standing {
  you: OwnGame | null;
  players: number;
  streak: number;
  endsInMs: number;
}

async function fetchStanding(game: DailyGame): Promise<Standing | null> {
  if (!me.exists) return null;
  const { you, players, record, next_in_ms } = await fetchLeaderboard(game, null);
  return { you, players, streak: record?.streak ?? 0, endsInMs: next_in_ms };
}

function describe(game: DailyGame, you: OwnGame | null | undefined): string {
  const words = text().home.today;
  if (!you) return words.play;
  if (!you.finished) return words.resume;
  return you.score === null ? words.unlisted : game.text().score({ score: you.score });
}

function Daily({ game }: { game: DailyGame }): VNode {
  const { list: known, at } = useListing(
    () => fetchStanding(game),
    REFRESH_MS,
    '',
    `today-${game.kind}`,
  );
  const request = useRequest<'play'>();
  const { Cover } = registry[game.kind].summary;
  // What was kept may be of an earlier day. A streak outlives one day, if that day was listed.
  const overFor = known ? Date.now() - at - known.endsInMs : -1;
  const you = overFor < 0 ? known?.you : null;
  const streak = overFor < (known?.you?.rank ? DAY_MS : 0) ? (known?.streak ?? 0) : 0;
  const play = (): Promise<void> =>
    createAndEnterRoom({ game: game.kind, options: { [game.option]: true } });
  const open = (): void => {
    if (you) navigate(you.finished ? leaderboardPath(game) : roomPath(you.room));
    else request.run('play', play);
  };
  return (
    <button type="button" class="row" aria-busy={request.pending !== null} onClick={open}>
      <span class="thumbnail" aria-hidden="true">
        <Cover />
      </span>
      <span class="row-text">
        <b>{game.text().today}</b>{' '}
        <small>
          {game.title}
          {streak > 0 && ` · ${text().daily.inARow({ days: streak })}`}
        </small>{' '}
        <small>
          {describe(game, you)}
          {you?.finished &&
            you.rank &&
            ` · ${text().daily.place({ rank: you.rank, players: known?.players ?? 1 })}`}
        </small>
      </span>
      <span class="tick" data-done={Boolean(you?.finished)}>
        <Icon name={you?.finished ? 'check' : 'next'} />
      </span>
    </button>
  );
}

export function Today(): VNode {
  const { title } = text().home.today;
  return (
    <section class="card today" aria-label={title}>
      <h2>{title}</h2>
      {DAILY_GAMES.map((game) => (
        <Daily key={game.kind} game={game} />
      ))}
    </section>
  );
}
