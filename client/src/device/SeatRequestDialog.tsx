// Shows the code that brings this browser to its seat, and waits for it to be typed elsewhere.
import './device.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ownRooms } from '../net/api';
import { type Problem, problemOf } from '../notices/problem';
import type { DevicePlayer } from '../player/list';
import { me } from '../player/me';
import { advance, askForSeat, endSeatRequest, type SeatRequest } from '../player/seat-request';
import { groupCode } from '../routing/room-code';
import { explain, text } from '../text';
import { Dialog } from '../ui/Dialog';

const POLL_MS = 1500;

/** Polls until the request is approved or lapses. A failure is shown, and tried again. */
function useProgress(request: SeatRequest): 'waiting' | 'lapsed' | Problem {
  const [progress, setProgress] = useState<ReturnType<typeof useProgress>>('waiting');
  useEffect(() => {
    let wanted = true;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const poll = async (): Promise<void> => {
      const state = await advance(request).catch(problemOf);
      if (!wanted || state === 'linked') return;
      setProgress(state);
      if (state !== 'lapsed' && request.token) timer = setTimeout(poll, POLL_MS);
    };
    setProgress('waiting');
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [request]);
  return progress;
}

/** The device's other players who have the seat, and so need no code. */
function useHolders({ room, seat }: SeatRequest): DevicePlayer[] {
  const [holders, setHolders] = useState<DevicePlayer[]>([]);
  useEffect(() => {
    const ifHolder = async (player: DevicePlayer): Promise<DevicePlayer[]> => {
      const card = (await ownRooms(player.token)).rooms.find((it) => it.room === room);
      return card?.seats.some((it) => it.you && (!seat || it.seat === seat)) ? [player] : [];
    };
    const asked = me.others.map((player) => ifHolder(player).catch(() => []));
    void Promise.all(asked).then((found) => setHolders(found.flat()));
  }, [room, seat]);
  return holders;
}

export function SeatRequestDialog({ request }: { request: SeatRequest }): VNode {
  const progress = useProgress(request);
  const holders = useHolders(request);
  const words = text().seatRequest;
  const playAs = (token: string, name: string): void => {
    me.adopt(token, name);
    endSeatRequest();
  };
  const code = progress !== 'lapsed' && request.code;
  const status = typeof progress === 'object' ? explain(progress) : words[progress];
  return (
    <Dialog title={words.getSeat} onClose={endSeatRequest}>
      <div class="stack">
        {holders.map(({ token, name }) => (
          <button
            key={token}
            type="button"
            class="button primary"
            onClick={() => playAs(token, name)}
          >
            {words.playAs(name)}
          </button>
        ))}
        <ol class="seat-request-steps">
          {words.steps(words.enter).map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        <div aria-live="polite">
          {code && (
            <p class="pairing-code" translate={false}>
              {groupCode(code.replace('-', ''))}
            </p>
          )}
        </div>
        <p class={progress === 'waiting' ? 'hint' : 'problem'} role="status">
          {status}
        </p>
        {!code && progress !== 'waiting' && (
          <button
            type="button"
            class="button primary"
            onClick={() => askForSeat(request.room, request.seat)}
          >
            {words.newCode}
          </button>
        )}
        <p class="hint">{words.whichBrowser}</p>
      </div>
    </Dialog>
  );
}
