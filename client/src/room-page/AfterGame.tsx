// What follows a game: the running score, the replay, and the ways to play again.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { DailySlot } from '../daily/DailySlot';
import { dayOf } from '../daily/daily-games';
import type { BotMatch } from '../game-kit/contract';
import { registry, twoPlayerGames } from '../games/registry';
import type { RematchTerms, RoomFrame, StateFrame } from '../generated/protocol';
import { namesIn } from '../room/names';
import type { RoomStore } from '../room/store';
import { clubPath, replayPath } from '../routing/route';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { NextLevel, nextLevel } from './NextLevel';

interface Props {
  store: RoomStore;
  room: RoomFrame;
}

export function AfterGame({ store, room, state }: Props & { state: StateFrame }): VNode {
  const abandoned = room.seats.some(({ player }) => player?.deleted);
  const mayRematch = state.seat && !room.club;
  return (
    <>
      <DailySlot part="Placing" room={room} state={state} />
      {room.club && (
        <div class="rematch">
          <Link to={clubPath(room.club)} class="button primary">
            {text().club.back}
          </Link>
        </div>
      )}
      {mayRematch && !abandoned && (
        <Rematch store={store} room={room} next={nextLevel(room, state)} />
      )}
      {mayRematch && abandoned && <p class="rematch">{text().room.nobodyToRematch}</p>}
      <div class="after-game">
        <Link to={replayPath(room.room, state.game_number)}>
          <Icon name="replay" />
          {text().room.replay}
        </Link>
        {room.seats.length > 1 && (
          <Link to={`${replayPath(room.room, state.game_number)}/review?seat=${state.seat ?? ''}`}>
            <Icon name="eye" />
            {text().review.short}
          </Link>
        )}
        <RunningScore store={store} room={room} />
      </div>
    </>
  );
}

function RunningScore({ store, room }: Props): VNode | null {
  const [own, opponent] =
    room.seats[1]?.seat === room.you.seat ? [...room.seats].reverse() : room.seats;
  if (!own?.player || !opponent?.player) return null;
  const names = namesIn(room, store.chat.value);
  return (
    <p class="running-score">
      <bdi>{names.of(own.player)}</bdi>{' '}
      <b>
        {own.wins} – {opponent.wins}
      </b>{' '}
      <bdi>{names.of(opponent.player)}</bdi>
      {room.drawn_games > 0 && ` (${text().room.draws({ count: room.drawn_games })})`}
    </p>
  );
}

function proposal(
  { game, keep_board, step }: RematchTerms,
  room: RoomFrame,
  name: string,
  helped: string,
): string {
  const words = text().room;
  if (step) return words.stepOffered({ name, helped });
  if (game !== room.game) return words.gameOffered({ name, game: registry[game].summary.title });
  const keepBoard = keep_board && registry[game].keepBoard?.();
  return keepBoard ? keepBoard.offered({ name }) : words.rematchOffered({ name });
}

function rematchLabel(
  { game, keep_board, step }: RematchTerms,
  room: RoomFrame,
  helped: string,
): string {
  const words = text().room;
  if (step) return words.rematchWithStep({ name: helped });
  if (game !== room.game) return words.moveTo({ game: registry[game].summary.title });
  const keepBoard = keep_board && registry[game].keepBoard?.();
  return keepBoard ? keepBoard.label : words.rematch;
}

function Rematch({ store, room, next }: Props & { next?: BotMatch }): VNode {
  const [choosing, setChoosing] = useState(false);
  const { room: words, solo: soloWords } = text();
  const solo = room.seats.length === 1;
  const wantingRematch = room.seats.filter((seat) => seat.wants_rematch);
  const asked = wantingRematch.some(({ seat }) => seat === room.you.seat);
  const challenger = asked ? undefined : wantingRematch[0]?.player;
  const requested = !solo && wantingRematch.length > 0;
  const wasRequested = useRef(false);
  wasRequested.current ||= requested;
  const lapsed = wasRequested.current && !requested && room.phase !== 'playing';
  const plain: RematchTerms = { game: room.game, keep_board: false };
  const names = namesIn(room, store.chat.value);
  const loser = room.seats.find(({ seat }) => seat === room.step_for)?.player;
  const helped = loser ? names.of(loser) : '';
  const withStep = loser ? [{ ...plain, step: true }] : [];
  // Against the computer, its next level is the better step.
  const terms = room.rematch ?? (next ? undefined : withStep[0]) ?? plain;
  const choices = [
    plain,
    ...withStep,
    ...(registry[room.game].keepBoard ? [{ ...plain, keep_board: true }] : []),
    ...twoPlayerGames.filter((game) => game !== room.game).map((game) => ({ ...plain, game })),
  ];
  // The terms are always sent, so that a player cannot accept an offer that has just changed.
  const ask = (wanted: RematchTerms): void => {
    setChoosing(false);
    store.command({ type: 'rematch', ...wanted });
  };
  const invitation = challenger ? words.acceptRematch : rematchLabel(terms, room, helped);
  const again = dayOf(room) ? soloWords.practise : soloWords.again;
  const offer = solo ? again : invitation;
  return (
    <div class="rematch">
      <p aria-live="polite">
        {challenger && proposal(terms, room, names.of(challenger), helped)}
        {terms.step && !requested && !lapsed && words.twoInARow}
        {lapsed && text().room.noRematch}
      </p>
      <div class={solo ? 'stack' : 'field-row rematch-answers'}>
        {next && <NextLevel match={next} />}
        <button
          type="button"
          class={next ? 'button' : 'button primary'}
          aria-disabled={asked}
          aria-busy={store.commandPending.value}
          onClick={() => {
            if (!asked) ask(terms);
          }}
        >
          {asked ? words.rematchAsked : offer}
        </button>
        {requested && (
          <button
            type="button"
            class="button"
            onClick={() => store.command({ type: 'decline_rematch' })}
          >
            {asked ? words.withdraw : words.decline}
          </button>
        )}
        {!solo && (
          <button
            type="button"
            class="button"
            aria-label={words.otherRematch}
            title={words.otherRematch}
            onClick={() => setChoosing(true)}
          >
            <Icon name="sliders" />
          </button>
        )}
      </div>
      {choosing && (
        <Dialog title={words.otherRematch} onClose={() => setChoosing(false)}>
          <div class="stack">
            {choices.map((choice) => (
              <button
                key={rematchLabel(choice, room, helped)}
                type="button"
                class="button"
                onClick={() => ask(choice)}
              >
                {rematchLabel(choice, room, helped)}
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </div>
  );
}
