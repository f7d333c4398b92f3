// A game's box on the home page, with its ways to start.
import type { Signal } from '@preact/signals';
import { Fragment, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { notify } from '../app/notice';
import { DAILY_GAMES, leaderboardPath } from '../daily/puzzles';
import type { GameBox, Start } from '../games/game';
import { entryOf } from '../games/shelf';
import { text } from '../i18n/text';
import { problemOf } from '../net/refusal';
import { me } from '../player/me';
import { hostRoom, playComputer } from '../room/arrival';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { CreateRoom } from './CreateRoom';
import { PlayComputer } from './PlayComputer';

const LOOKS = { primary: 'button primary', plain: 'button', minor: 'quiet underlined' };

interface Props {
  box: GameBox;
  name: Signal<string>;
}

export function ShelvedGame({ box, name }: Props): VNode {
  const [chosen, choose] = useState<Start | null>(null);
  const words = text().home;
  const daily = DAILY_GAMES.find((game) => entryOf(game).box === box);

  const begin = async (start: Start): Promise<void> => {
    if (chosen) return;
    choose(start);
    if (start.way !== 'solo' && start.way !== 'bot') return;
    try {
      await me.rename(name.value);
      if (start.way === 'bot') await playComputer(start, start.onStart);
      else await hostRoom({ game: start.game, options: start.options });
    } catch (error) {
      notify(problemOf(error));
      choose(null);
    }
  };

  return (
    <article class="game-box" aria-label={box.title}>
      <div class="lid">
        <box.Cover />
        <h2>{box.title}</h2>
      </div>
      <div class="stack">
        <p>{box.blurb()}</p>
        <ul class="tags">
          <li class="tag">{words.players(box.players.least, box.players.most)}</li>
          <li class="tag">{words.minutes(box.minutes)}</li>
          <li class="tag">{words.age(box.age)}</li>
        </ul>
        <div class="starts">
          {box.starts.map((start) => (
            <Fragment key={start}>
              <button
                type="button"
                class={LOOKS[start.look]}
                aria-busy={start === chosen && (start.way === 'solo' || start.way === 'bot')}
                onClick={() => begin(start)}
              >
                {start.label()}
              </button>
              {start.way === 'invite' && <PlayComputer game={start.game} name={name} />}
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
      {chosen && chosen.way !== 'solo' && chosen.way !== 'bot' && (
        <Dialog title={box.title} onClose={() => choose(null)}>
          {chosen.way === 'form' ? (
            <Loaded load={chosen.load}>{({ StartForm }) => <StartForm />}</Loaded>
          ) : (
            <Loaded load={entryOf(chosen.game).load}>
              {({ lobby }) => lobby && <CreateRoom kind={chosen.game} lobby={lobby} name={name} />}
            </Loaded>
          )}
        </Dialog>
      )}
    </article>
  );
}
