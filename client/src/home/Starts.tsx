// The ways to start a game: a card's buttons, and the menus and dialogs that they open.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findDailyGame, leaderboardPath } from '../daily/daily-games';
import type { GameSummary, StartButton } from '../game-kit/contract';
import { entryOf } from '../games/registry';
import { chosenMatch } from '../new-room/computer';
import { createAndEnterRoom, playComputer } from '../new-room/create';
import { workshopPath } from '../routing/play-link';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { useRequest } from '../ui/request';
import { ComputerForm } from './ComputerForm';
import { CreateRoom } from './CreateRoom';
import { OneDeviceForm } from './OneDeviceForm';

/** The looks of a card's first two buttons. The third is quiet. */
const LOOKS = ['button primary', 'button'];

const FORMS = { invite: CreateRoom, computer_form: ComputerForm, one_device: OneDeviceForm };

type FormButton = Extract<StartButton, { type: keyof typeof FORMS | 'form' }>;
type MenuButton = Extract<StartButton, { type: 'menu' }>;

const isForm = (start: StartButton): start is FormButton =>
  start.type === 'form' || start.type in FORMS;

export function Starts({ summary }: { summary: GameSummary }): VNode {
  const { title, starts } = summary;
  const [dialog, setDialog] = useState<FormButton | MenuButton | null>(null);
  const request = useRequest<StartButton>();
  const close = (): void => setDialog(null);

  const begin = (start: StartButton): void => {
    // An open dialog would hide the toast that tells of a refusal.
    const run = (play: () => Promise<void>): void =>
      request.run(start, () => play().finally(close));
    if (start.type === 'solo')
      run(() => createAndEnterRoom({ game: start.game, options: start.options }));
    else if (start.type === 'bot') run(() => playComputer(start));
    else if (start.type === 'computer') run(() => playComputer(chosenMatch(start.game)));
    else if ((isForm(start) || start.type === 'menu') && !request.pending) setDialog(start);
  };
  const control = (start: StartButton, look: string, hint?: string): VNode => (
    <Start
      key={start}
      start={start}
      look={look}
      hint={hint}
      busy={request.pending === start}
      onClick={() => begin(start)}
    />
  );

  return (
    <>
      <div class="starts">
        {starts.map((start, place) => control(start, LOOKS[place] ?? 'quiet'))}
      </div>
      {dialog?.type === 'menu' && (
        <Dialog title={title} onClose={close}>
          <div class="stack more-starts">
            {dialog.starts.map((start) => control(start, 'button', start.hint?.()))}
          </div>
        </Dialog>
      )}
      {dialog && dialog.type !== 'menu' && (
        <Dialog
          key="form"
          title={dialog.type === 'computer_form' ? text().bot.play : title}
          onClose={close}
        >
          <ChosenForm start={dialog} />
        </Dialog>
      )}
    </>
  );
}

interface StartProps {
  start: StartButton;
  look: string;
  hint?: string;
  busy: boolean;
  onClick(): void;
}

function Start({ start, look, hint, busy, onClick }: StartProps): VNode {
  const level = start.type === 'computer' && text().bot.levels[chosenMatch(start.game).level];
  const content = (
    <>
      {start.label()}
      {level && <small class="start-level"> {level}</small>}
      {hint && <small class="hint"> {hint}</small>}
    </>
  );
  const daily = start.type === 'leaderboard' && findDailyGame(start.game);
  const path =
    start.type === 'workshop' ? workshopPath(start.game) : daily && leaderboardPath(daily);
  if (path) {
    return (
      <Link to={path} class={look}>
        {content}
      </Link>
    );
  }
  return (
    <button
      type="button"
      class={look}
      aria-haspopup={start.type === 'menu' ? 'dialog' : undefined}
      aria-busy={busy}
      onClick={onClick}
    >
      {content}
    </button>
  );
}

function ChosenForm({ start }: { start: FormButton }): VNode {
  if (start.type === 'form') {
    return (
      <Loaded load={start.load}>
        {({ StartForm }) => <StartForm createRoom={createAndEnterRoom} />}
      </Loaded>
    );
  }
  const Fields = FORMS[start.type];
  return (
    <Loaded load={entryOf(start.game).load}>
      {({ lobby }) => lobby && <Fields kind={start.game} lobby={lobby} />}
    </Loaded>
  );
}
