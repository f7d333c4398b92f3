// The state of the open room, built from the server's frames, and the commands sent to it.
import { batch, signal } from '@preact/signals';
import { onResume } from '../browser/sleep';
import type {
  ChatLine,
  ClientMessage,
  RefusedMessage,
  RoomFrame,
  Seat,
  StateFrame,
} from '../generated/protocol';
import { findRoom, socketUrl } from '../net/api';
import { Connection, type ConnectionStatus, type SocketCredentials } from '../net/connection';
import { withEarlierEvents } from '../net/events';
import { notify } from '../notices/notice';
import { deniesEntry, type Problem } from '../notices/problem';
import { tabKey } from '../player/records';
import { Outbox } from './outbox';
import { StoredDraft } from './stored-draft';

export type SeatChoice = Seat | 'random';

/** What to do on first joining a room that was just created. */
export interface JoinIntent {
  seat?: SeatChoice;
}

/** Who is at the table. The store never creates, forgets or replaces a player. */
export interface RoomPlayer {
  /** Called before each dial. A `bad_token` refusal, thrown here or sent by the room, is final. */
  token(): Promise<string>;
  /** Receives the name that the server has for this player. */
  learnName(name: string): void;
  /** Is shown what a spectator sees, even if they have a seat. */
  onlyWatches?: boolean;
}

/** The times in a frame count from its arrival, on the scale of `performance.now()`. */
export type Received<Frame> = Frame & { receivedAt: number };

const CHAT_LINES_KEPT = 200;
const LONGEST_QUEUE = 32;
/** With no receipt after this long, further taps are more likely impatience than moves. */
export const STALLED_MS = 1500;

/** Actions and commands are flat objects, whose fields may come in any order. */
function same(a: object, b: object): boolean {
  const canonical = (action: object): string => JSON.stringify(Object.entries(action).sort());
  return canonical(a) === canonical(b);
}

export class RoomStore {
  readonly status = signal<ConnectionStatus>('connecting');
  /** The server answers over HTTP, and its sockets do not get through. */
  readonly isBlocked = signal(false);
  readonly room = signal<Received<RoomFrame> | null>(null);
  /** The latest state frame, with `events` replaced by the whole log so far. */
  readonly state = signal<Received<StateFrame> | null>(null);
  /** The action that awaits its receipt. */
  readonly pending = signal<object | null>(null);
  /** A room command awaits its answer. */
  readonly commandPending = signal(false);
  readonly lastProblem = signal<Problem | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly outbox = new Outbox((words) => this.connection.send({ type: 'chat', ...words }));
  /** When the connection was last lost. Time counted from an earlier frame stops there. */
  readonly cutAt = signal<number | null>(null);
  /** The player had a seat in the waiting room, and did not leave it from this page. */
  readonly seatFreed = signal(false);

  private readonly connection: Connection;
  private readonly draft = new StoredDraft();
  private readonly stopWatching = onResume(() => this.catchUp());
  private followUps: object[] = [];
  private queue: object[] = [];
  private actedAt = 0;
  private lastCommand: ClientMessage | null = null;
  private wantedSeat: Seat | undefined;

  constructor(
    private readonly code: string,
    private readonly player: RoomPlayer,
    private intent: JoinIntent | null,
  ) {
    this.connection = new Connection(
      {
        credentials: () => this.credentials(),
        onStatus: (status) => batch(() => this.receiveStatus(status)),
        onRoom: (room) => this.receiveRoom(room),
        onState: (state) => batch(() => this.receiveState(state)),
        onChat: (lines) => this.receiveChat(lines),
        onPong: () => this.outbox.resume(),
        onRefusal: (problem, refused) => this.receiveRefusal(problem, refused),
      },
      this.draft,
    );
  }

  /** Plays actions one receipt at a time, stopping at any that is no longer legal. */
  readonly act = (action: object, ...followUps: object[]): void => {
    const accepted = this.connection.act(action);
    if (!accepted) {
      if (this.isStalled()) notify({ code: 'offline' });
      return;
    }
    this.actedAt = performance.now();
    this.pending.value = action;
    this.followUps = followUps;
  };

  /** Plays an action now, or after those that are already waiting. A cut keeps only the first. */
  readonly enqueue = (action: object): void => {
    if (!this.connection.hasPending || this.isStalled()) this.act(action);
    else if (this.queue.length < LONGEST_QUEUE) this.queue.push(action);
    else notify({ code: 'too_fast' });
  };

  /**
   * Sends a room command, unless the same one awaits its answer. If the socket is not open, shows a
   * notice and returns false.
   */
  command(message: ClientMessage): boolean {
    if (this.commandPending.value && this.lastCommand && same(message, this.lastCommand))
      return true;
    const sent = this.connection.send(message);
    if (!sent) notify({ code: 'offline' });
    this.commandPending.value = sent;
    this.lastCommand = sent ? message : null;
    return sent;
  }

  sit(choice: SeatChoice): void {
    this.command(choice === 'random' ? { type: 'sit' } : { type: 'sit', seat: choice });
  }

  /** In a game on one device, becomes this seat. With none, the server picks one without secrets. */
  playAs(seat: Seat | undefined): void {
    this.wantedSeat = seat;
    this.queue = [];
    this.clearPending();
    this.connection.redial();
  }

  close(): void {
    this.stopWatching();
    this.outbox.pause();
    this.connection.close();
  }

  /**
   * After a sleep the socket may be dead and the clocks behind. The server answers `aids` with a
   * state.
   */
  private catchUp(): void {
    if (this.state.value?.clocks) this.connection.send({ type: 'aids', on: true });
    this.connection.send({ type: 'ping' });
  }

  /**
   * Browsers hide why a handshake failed, so the room is looked up by HTTP first, unless just
   * created.
   */
  private async credentials(): Promise<SocketCredentials> {
    const room =
      this.intent && this.status.value === 'connecting'
        ? this.code
        : (await findRoom(this.code)).room;
    const token = await this.player.token();
    this.draft.belongTo(token, room);
    if (!this.player.onlyWatches) this.outbox.keepUnder(tabKey(token, `chat.${room}`));
    return {
      url: socketUrl(`rooms/${room}/ws`),
      token,
      spectator: this.player.onlyWatches,
      seat: this.wantedSeat,
      aids: true,
    };
  }

  private isStalled(): boolean {
    return this.status.value !== 'open' || performance.now() - this.actedAt > STALLED_MS;
  }

  private receiveStatus(status: ConnectionStatus): void {
    if (status === 'reconnecting' && this.status.value === 'open') this.noteCut();
    this.status.value = status;
    this.isBlocked.value = this.connection.isBlocked;
    if (status !== 'open') return;
    // The room's past lines tell whether a waiting one got through, and the pong comes after them.
    if (this.outbox.waiting.value.length > 0) this.connection.send({ type: 'ping' });
    else this.outbox.resume();
  }

  private noteCut(): void {
    // A socket that died without a word took taps for a while, and showed the result of none.
    const dropsQueue = this.queue.length > 0 && this.isStalled();
    if (dropsQueue) this.queue = [];
    if (dropsQueue || this.commandPending.value) notify({ code: 'offline' });
    this.commandPending.value = false;
    this.cutAt.value = performance.now();
    this.outbox.pause();
  }

  private receiveRoom(room: RoomFrame): void {
    if (room.you.seat) this.seatFreed.value = false;
    else if (this.room.value?.you.seat && !room.you.host)
      this.seatFreed.value = this.lastCommand?.type !== 'stand';
    this.room.value = { ...room, receivedAt: performance.now() };
    this.commandPending.value = false;
    // At a club's table, it is their name in that club.
    if (!room.club) this.player.learnName(room.you.name);
    if (this.intent?.seat && !room.you.seat) this.sit(this.intent.seat);
    this.intent = null;
  }

  private receiveState(state: StateFrame): void {
    const before = this.state.value;
    this.state.value = { ...withEarlierEvents(before, state), receivedAt: performance.now() };
    this.commandPending.value = false;
    if (this.connection.hasPending) return;

    if (state.outcome || before?.game_number !== state.game_number) this.queue = [];
    // Anything but a receipt, such as another tab's move, leaves a position that nobody planned for.
    if (before?.seq !== state.seq - 1) this.followUps = [];
    this.playNext(state.legal);
  }

  /** After a receipt: plays the next follow-up if it is legal, else the next queued action. */
  private playNext(legal: object[]): void {
    const [next, ...rest] = this.followUps;
    this.clearPending();
    const followUp = legal.find((action) => next && same(action, next));
    if (followUp) {
      this.act(followUp, ...rest);
      return;
    }
    const queued = this.queue.shift();
    if (queued) this.act(queued);
  }

  private receiveChat(lines: ChatLine[]): void {
    const from = lines[0]?.number ?? Infinity;
    const earlier = this.chat.value.filter(({ number }) => number < from);
    this.chat.value = [...earlier, ...lines].slice(-CHAT_LINES_KEPT);
    this.outbox.receive(lines, this.room.value?.you.id);
  }

  private receiveRefusal(problem: Problem, refused?: RefusedMessage): void {
    if (refused === 'chat' && problem.code === 'too_fast') {
      this.outbox.slowDown();
      return;
    }
    if (refused === 'act') {
      this.clearPending();
      this.queue = [];
    } else if (refused === 'chat') this.outbox.refuse();
    else this.commandPending.value = false;
    this.lastProblem.value = problem;
    if (this.status.value !== 'refused' && !deniesEntry(problem)) notify(problem);
  }

  private clearPending(): void {
    this.pending.value = null;
    this.followUps = [];
  }
}
