// A game's card on the home page, with its start buttons.
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DAILY_GAMES, leaderboardPath } from '../daily/daily-games';
import type { GameSummary, StartButton } from '../game-kit/contract';
import { entryOf } from '../games/registry';
import { createAndEnterRoom, playComputer } from '../new-room/create';
import { notify } from '../notices/notice';
import { problemOf } from '../notices/problem';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { CreateRoom } from './CreateRoom';
import { PlayComputer } from './PlayComputer';

const LOOKS = { primary: 'button primary', plain: 'button', minor: 'quiet underlined' };

interface Props {
  summary: GameSummary;
}

export function GameCard({ summary }: Props): VNode {
  const [chosen, choose] = useState<StartButton | null>(null);
  const words = text().home;
  const daily = DAILY_GAMES.find(({ kind }) => entryOf(kind).summary === summary);

  const begin = async (start: StartButton): Promise<void> => {
    if (chosen) return;
    choose(start);
    if (start.type !== 'solo' && start.type !== 'bot') return;
    try {
      if (start.type === 'bot') await playComputer(start, start.onStart);
      else await createAndEnterRoom({ game: start.game, options: start.options });
    } catch (error) {
      notify(problemOf(error));
      choose(null);
    }
  };

  return (
    <article class="game-box" aria-label={summary.title}>
      <div class="lid">
        <summary.Cover />
        <h2>{summary.title}</h2>
      </div>
      <div class="stack">
        <p>{summary.blurb()}</p>
        <ul class="tags">
          <li class="tag">{words.players(summary.players.least, summary.players.most)}</li>
          <li class="tag">{words.minutes(summary.minutes)}</li>
          <li class="tag">{words.age(summary.age)}</li>
        </ul>
        <div class="starts">
          {summary.starts.map((start) => (
            <Fragment key={start}>
              <button
                type="button"
                class={LOOKS[start.look]}
                aria-busy={start === chosen && (start.type === 'solo' || start.type === 'bot')}
                onClick={() => begin(start)}
              >
                {start.label()}
              </button>
              {start.type === 'invite' && entryOf(start.game).hasBot && (
                <PlayComputer game={start.game} />
              )}
            </Fragment>
          ))}
          {daily && (
            <Link to={leaderboardPath(daily)} class="quiet to-leaderboard">
              <Icon name="cup" />
              {text().daily.leaderboard}
            </Link>
          )}
        </div>
      </div>
      {chosen && chosen.type !== 'solo' && chosen.type !== 'bot' && (
        <Dialog title={summary.title} onClose={() => choose(null)}>
          {chosen.type === 'form' ? (
            <Loaded load={chosen.load}>
              {({ StartForm }) => <StartForm createRoom={createAndEnterRoom} />}
            </Loaded>
          ) : (
            <Loaded load={entryOf(chosen.game).load}>
              {({ lobby }) => lobby && <CreateRoom kind={chosen.game} lobby={lobby} />}
            </Loaded>
          )}
        </Dialog>
      )}
    </article>
  );
}
