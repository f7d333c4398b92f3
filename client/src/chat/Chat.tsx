// The chat's button in the top bar, with its unread count and a short preview of each new line.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { looking } from '../browser/looking';
import { useWindowEvent } from '../browser/window-event';
import { useCountdown } from '../clock/countdown';
import type { RoomFrame } from '../generated/protocol';
import { namesIn } from '../room/names';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { ChatPanel, Line } from './ChatPanel';
import { lastRead, markRead, muted } from './read-marks';
import { useReadReport } from './read-reports';

const PREVIEW_MS = 5000;
/** The same breakpoint as in `chat.css`. Below it, the open chat covers a game's buttons. */
const NARROW = '(max-width: 639px)';

export function Chat({ store, room }: { store: RoomStore; room: RoomFrame }): VNode {
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(() => lastRead(room.room));
  const opener = useRef<HTMLButtonElement>(null);
  const names = namesIn(room, store.chat.value);
  useWindowEvent('click', (event) => {
    const insideMain = event
      .composedPath()
      .some((it) => it instanceof HTMLElement && it.matches('main'));
    if (insideMain && matchMedia(NARROW).matches) setOpen(false);
  });
  const lines = store.chat.value.filter(({ member }) => !muted.value || member === room.you.id);
  const last = store.chat.value.at(-1)?.number ?? 0;
  const inView = open && looking.value;
  useEffect(() => {
    if (!inView || last === 0) return;
    setRead(last);
    markRead(room.room, last);
  }, [inView, last, room.room]);
  const seen = store.chat.value
    .filter(({ number, member }) => (inView || number <= read) && member !== room.you.id)
    .at(-1);
  const isInMyGames = room.you.seat !== null || room.you.host;
  useReadReport(room.room, isInMyGames && seen ? seen.number : 0, store.status.value === 'open');
  const unread = open
    ? []
    : lines.filter(({ number, member }) => number > read && member !== room.you.id);
  const newest = unread.at(-1);
  const receivedAt = useMemo(() => performance.now(), [newest?.number]);
  const fresh = useCountdown(newest ? PREVIEW_MS : 0, receivedAt) > 0;
  const words = text().chat;
  const close = (): void => {
    setOpen(false);
    opener.current?.focus();
  };
  return (
    <>
      <button
        ref={opener}
        type="button"
        class="quiet to-chat"
        aria-label={newest ? words.unread({ count: unread.length }) : words.chat}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name="chat" />
        {newest && <b class="unread">{unread.length}</b>}
      </button>
      <div class="chat-peek" aria-live="polite">
        {newest && fresh && <Line key={newest.number} line={newest} names={names} />}
      </div>
      {open && (
        <ChatPanel
          outbox={store.outbox}
          lines={lines}
          names={names}
          you={room.you.id}
          onClose={close}
        />
      )}
    </>
  );
}
