// What a daily room shows besides its table: whether the game is ranked, and the place it took.
import './daily.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isKnownUnranked } from '../game-kit/ranked';
import type { StateFrame } from '../generated/protocol';
import { longDate } from '../i18n/format';
import { me } from '../player/me';
import { robotPath } from '../routing/route';
import { explain, text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Link } from '../ui/Link';
import { NameInput } from '../ui/NameField';
import { Countdown } from './Countdown';
import { type DailyGame, leaderboardPath } from './daily-games';
import { type TimedLeaderboard, useLeaderboard } from './leaderboard';
import { Result } from './Result';

export interface DailyRoom {
  game: DailyGame;
  day: string;
  code: string;
  state: StateFrame;
}

function isRanked({ you }: TimedLeaderboard, { code, state }: DailyRoom): boolean {
  return you?.room === code && you.game_number === state.game_number;
}

export function Badge(room: DailyRoom): VNode | null {
  const { game, day, state } = room;
  const showsHelp = Boolean(game.showsHelp?.(state.view));
  const { leaderboard } = useLeaderboard(game, day, `${state.game_number} ${showsHelp}`);
  const [open, setOpen] = useState(false);
  const isOwn = leaderboard !== null && isRanked(leaderboard, room);
  const isLate = leaderboard?.day !== leaderboard?.today && !state.outcome;
  const hadHelp = showsHelp || leaderboard?.you?.had_help;
  const ranked = isOwn && !hadHelp && !isLate;
  useEffect(() => {
    isKnownUnranked.value = leaderboard !== null && !ranked;
    return () => {
      isKnownUnranked.value = false;
    };
  }, [leaderboard, ranked]);

  if (!leaderboard) return null;
  const words = text().daily;
  const whyNot = hadHelp ? words.stoppedByHelp : words.stoppedAtMidnight;
  return (
    <>
      <button type="button" class="daily-badge" data-ranked={ranked} onClick={() => setOpen(true)}>
        <span class="tag">{ranked ? words.ranked : words.practice}</span>
      </button>
      {open && (
        <Dialog title={longDate(day)} onClose={() => setOpen(false)}>
          <div class="stack">
            <b>{ranked ? words.isRanked : isOwn ? whyNot : words.isPractice}</b>
            <p>{game.text().rule}</p>
            <Countdown dueAt={leaderboard.dueAt} />
            <Link to={leaderboardPath(game, day)}>{text().daily.leaderboard}</Link>
          </div>
        </Dialog>
      )}
    </>
  );
}

export function Placing(room: DailyRoom): VNode {
  const { game, day } = room;
  const { leaderboard, problem } = useLeaderboard(game, day);
  if (!leaderboard) return <p class="hint">{problem ? explain(problem) : text().loading}</p>;
  const ranked = isRanked(leaderboard, room);
  return (
    <div class="daily-result">
      {!ranked && <p>{text().daily.isPractice}</p>}
      <Result game={game} leaderboard={leaderboard} justEnded={ranked}>
        <NameForm />
      </Result>
      <div class="daily-onward">
        <Link to={leaderboardPath(game, day)}>{text().daily.leaderboard}</Link>
        {leaderboard.target?.pace && (
          <Link to={robotPath(game.kind, day)}>{text().daily.watchRobot}</Link>
        )}
        <Countdown dueAt={leaderboard.dueAt} />
      </div>
    </div>
  );
}

/** Asks a player with a generated name to choose one. A blank keeps the generated name. */
function NameForm(): VNode | null {
  const typed = useSignal('');
  if (!me.nameIsMadeUp) return null;
  const save = async (): Promise<void> => {
    await me.rename(typed.value);
    me.keepName();
  };
  return (
    <Form onSubmit={save}>
      <NameInput label={text().daily.listAs} name={typed} hint={me.name}>
        <button type="submit" class="button">
          {text().daily.save}
        </button>
      </NameInput>
    </Form>
  );
}
