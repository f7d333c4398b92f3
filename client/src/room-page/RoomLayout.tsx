// The layout of a room's page: its tools in the top bar, its menu, and the dialogs that they open.
import './room-page.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { useAlertsSeen } from '../alerts/notifications';
import { useScreenAwake } from '../browser/screen-awake';
import { Chat } from '../chat/Chat';
import { DailySlot } from '../daily/DailySlot';
import { entryOf } from '../games/registry';
import type { RoomFrame, StateFrame } from '../generated/protocol';
import { Page } from '../page/Page';
import { useTurnAlert } from '../preferences/turn-alerts';
import { clubWithoutChat, followedClub, isPlayingSomeone } from '../room/club';
import type { Received, RoomStore } from '../room/store';
import { clubPath, replayPath } from '../routing/route';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { useFocusRescue } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { useLoaded } from '../ui/Loaded';
import { MenuItem } from '../ui/Menu';
import { TapShield } from '../ui/TapShield';
import { AccessControls } from './AccessControls';
import { OfferBanner } from './OfferBanner';
import { useShownTurn } from './shown-turn';

interface Props {
  store: RoomStore;
  room: Received<RoomFrame>;
  state: StateFrame | null;
  children: ComponentChildren;
}

export function RoomLayout({ store, room, state, children }: Props): VNode {
  const [shown, show] = useState<'rules' | 'resign' | 'access' | 'replays' | null>(null);
  useFocusRescue();
  const close = (): void => show(null);
  const entry = entryOf(room.game);
  const game = useLoaded(entry.load);
  const Rules = typeof game === 'object' ? game.Rules : undefined;
  const solo = room.seats.length === 1;
  const words = { ...text().room, ...(solo && text().solo) };
  const playing = Boolean(state?.seat && !state.outcome);
  const yourTurn = useShownTurn(
    playing && !solo && !room.one_device && state?.turn === state?.seat,
  );
  const betweenPeople = !solo && !room.one_device && room.seats.every(({ player }) => !player?.bot);
  const hasChat =
    !(room.club && room.club === clubWithoutChat.value) &&
    (betweenPeople || room.spectators.length > 0 || store.chat.value.length > 0);
  const finished = room.game_number - (room.phase === 'playing' ? 1 : 0);
  useTurnAlert(yourTurn, room.room, entry.summary.title);
  useAlertsSeen(room.room);
  useScreenAwake(playing && room.clock.type === 'increment');
  useEffect(() => {
    if (room.club) followedClub.value = room.club;
    isPlayingSomeone.value = playing && betweenPeople;
    return () => {
      isPlayingSomeone.value = false;
    };
  }, [room.club, playing && betweenPeople]);
  // "Resign?" is about one game. After a cut, the next may have begun without its end being seen.
  const gameInPlay = playing && state?.game_number;
  useLayoutEffect(() => show((open) => (open === 'resign' ? null : open)), [gameInPlay]);

  const tools = (
    <>
      {state && <DailySlot part="Badge" room={room} state={state} />}
      {Rules && (
        <button
          type="button"
          class="quiet to-rules"
          aria-label={text().rules}
          onClick={() => show('rules')}
        >
          <Icon name="book" />
          <span>{text().rules}</span>
        </button>
      )}
      {hasChat && <Chat store={store} room={room} />}
    </>
  );
  const menu = (
    <>
      {followedClub.value && (
        <Link to={clubPath(followedClub.value)} class="quiet">
          <Icon name="people" />
          {text().club.back}
        </Link>
      )}
      {playing && betweenPeople && room.seats.every(({ offers_draw }) => !offers_draw) && (
        <MenuItem icon="equal" onClick={() => store.command({ type: 'offer_draw' })}>
          {words.offerDraw}
        </MenuItem>
      )}
      {playing && !entry.hasOwnFinish && (
        <MenuItem icon="flag" onClick={() => show('resign')}>
          {words.resign}
        </MenuItem>
      )}
      {finished > 0 && (
        <MenuItem icon="replay" onClick={() => show('replays')}>
          {words.replays}
        </MenuItem>
      )}
      {room.you.host && state && !room.club && !room.one_device && (
        <MenuItem icon="lock" onClick={() => show('access')}>
          {text().host.access}
        </MenuItem>
      )}
    </>
  );
  return (
    <Page
      title={entry.summary.title}
      yourTurn={yourTurn}
      compact={state !== null}
      offer={
        playing && <OfferBanner store={store} room={room} waiting={betweenPeople && !yourTurn} />
      }
      tools={tools}
      menu={menu}
    >
      {children}
      <TapShield />
      {shown === 'rules' && Rules && (
        <Dialog wide title={`${text().rules} · ${entry.summary.title}`} onClose={close}>
          <Rules options={room.options} rules={room.rules} />
        </Dialog>
      )}
      {shown === 'resign' && (
        <Confirm
          question={words.resignQuestion}
          yes={words.resign}
          no={words.keepPlaying}
          onYes={() => store.command({ type: 'resign' })}
          onClose={close}
        >
          {words.resignWarning}
        </Confirm>
      )}
      {shown === 'access' && (
        <Dialog title={text().host.access} onClose={close}>
          <AccessControls store={store} room={room} />
        </Dialog>
      )}
      {shown === 'replays' && (
        <Dialog title={words.replays} onClose={close}>
          <ul class="rows">
            {Array.from({ length: finished }, (_, index) => finished - index).map((number) => (
              <li key={number}>
                <Link to={replayPath(room.room, number)} class="row">
                  <span class="row-text">{words.gameNumber({ number })}</span>
                  <Icon name="replay" />
                </Link>
              </li>
            ))}
          </ul>
        </Dialog>
      )}
    </Page>
  );
}
