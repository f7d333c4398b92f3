// The state of the open room, built from the server's frames, and the commands sent to it.
import { batch, signal } from '@preact/signals';
import { onResume } from '../browser/sleep';
import type {
  ChatLine,
  ClientMessage,
  Level,
  RoomFrame,
  Seat,
  StateFrame,
} from '../generated/protocol';
import { findRoom, socketUrl } from '../net/api';
import { Connection, type ConnectionStatus, type SocketCredentials } from '../net/connection';
import { notify } from '../notices/notice';
import { deniesEntry, type Problem } from '../notices/problem';
import { mergeEvents } from './events';

export type SeatChoice = Seat | 'random';

/** What to do on first joining a room that was just created: take a seat, and seat a bot. */
export interface JoinIntent {
  seat?: SeatChoice;
  bot?: Level;
}

/** Who is at the table. The store never creates, forgets or replaces a player. */
export interface RoomPlayer {
  /** Called before each dial. A `bad_token` refusal, thrown here or sent by the room, is final. */
  token(): Promise<string>;
  /** Receives the name that the server has for this player. */
  learnName(name: string): void;
}

/** The times in a frame count from its arrival, on the scale of `performance.now()`. */
export type Received<Frame> = Frame & { receivedAt: number };

const CHAT_LINES_KEPT = 200;
/** Limits how many actions can pile up while the connection is down. */
const LONGEST_QUEUE = 32;

/** Actions are flat objects, whose fields may come in any order. */
function sameAction(a: object, b: object): boolean {
  const canonical = (action: object): string => JSON.stringify(Object.entries(action).sort());
  return canonical(a) === canonical(b);
}

export class RoomStore {
  readonly status = signal<ConnectionStatus>('connecting');
  readonly room = signal<Received<RoomFrame> | null>(null);
  /** The latest state frame, with `events` replaced by the whole log so far. */
  readonly state = signal<Received<StateFrame> | null>(null);
  /** The action that awaits its receipt. */
  readonly pending = signal<object | null>(null);
  /** A room command awaits its answer. */
  readonly commandPending = signal(false);
  readonly lastProblem = signal<Problem | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  /** A bot is about to be seated, so the waiting room is not shown. */
  readonly awaitingBot = signal(false);

  private readonly connection: Connection;
  private readonly stopWatching = onResume(() => this.catchUp());
  private followUps: object[] = [];
  private queue: object[] = [];
  private aids = false;

  constructor(
    private readonly code: string,
    private readonly player: RoomPlayer,
    private intent: JoinIntent | null,
  ) {
    this.awaitingBot.value = Boolean(intent?.bot);
    this.connection = new Connection({
      credentials: () => this.credentials(),
      onStatus: (status) => {
        this.status.value = status;
        if (status === 'reconnecting' && !this.intent) this.awaitingBot.value = false;
        if (status === 'open' && this.aids) this.connection.send({ type: 'aids', on: true });
      },
      onRoom: (room) => this.receiveRoom(room),
      onState: (state) => batch(() => this.receiveState(state)),
      onChat: (lines) => this.receiveChat(lines),
      onRefusal: (problem) => this.receiveRefusal(problem),
    });
  }

  /** Plays actions one receipt at a time, stopping at any that is no longer legal. */
  readonly act = (action: object, ...followUps: object[]): void => {
    const accepted = this.connection.act(action);
    if (!accepted) return;
    this.pending.value = action;
    this.followUps = followUps;
  };

  /** Plays an action now, or after those that are already waiting. */
  readonly enqueue = (action: object): void => {
    if (!this.connection.hasPending) this.act(action);
    else if (this.queue.length < LONGEST_QUEUE) this.queue.push(action);
    else notify({ code: 'too_fast' });
  };

  /** The server remembers this per socket, so it is sent again after each reconnect. */
  readonly setAids = (on: boolean): void => {
    if (on !== this.aids) this.connection.send({ type: 'aids', on });
    this.aids = on;
  };

  /** Sends a room command. If the socket is not open, shows a notice and returns false. */
  command(message: ClientMessage): boolean {
    const sent = this.connection.send(message);
    if (!sent) notify({ code: 'offline' });
    else if (message.type !== 'chat') this.commandPending.value = true;
    return sent;
  }

  sit(choice: SeatChoice): void {
    this.command(choice === 'random' ? { type: 'sit' } : { type: 'sit', seat: choice });
  }

  close(): void {
    this.stopWatching();
    this.connection.close();
  }

  /**
   * After a sleep the socket may be dead and the clocks behind. The server answers `aids` with a
   * state.
   */
  private catchUp(): void {
    if (this.state.value?.clocks) this.connection.send({ type: 'aids', on: this.aids });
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
    return { url: socketUrl(room), token: await this.player.token() };
  }

  private receiveRoom(room: RoomFrame): void {
    this.room.value = { ...room, receivedAt: performance.now() };
    this.commandPending.value = false;
    this.player.learnName(room.you.name);
    if (this.intent?.seat) this.sit(this.intent.seat);
    if (this.intent?.bot) this.command({ type: 'add_bot', level: this.intent.bot });
    this.intent = null;
  }

  private receiveState(state: StateFrame): void {
    const before = this.state.value;
    const log =
      before?.game_number === state.game_number
        ? { start: before.events_from, events: before.events }
        : null;
    const { start, events } = mergeEvents<object>(log, state.events_from, state.events);
    // One game's frames all carry the same kind of event.
    this.state.value = {
      ...state,
      events_from: start,
      events,
      receivedAt: performance.now(),
    } as Received<StateFrame>;
    this.commandPending.value = false;
    if (this.connection.hasPending) return;

    if (state.outcome || before?.game_number !== state.game_number) this.queue = [];
    this.playNext(state.legal);
  }

  /** After a receipt: plays the next follow-up if it is legal, else the next queued action. */
  private playNext(legal: object[]): void {
    const [next, ...rest] = this.followUps;
    this.clearPending();
    const followUp = legal.find((action) => next && sameAction(action, next));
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
  }

  private receiveRefusal(problem: Problem): void {
    this.clearPending();
    this.queue = [];
    this.commandPending.value = false;
    this.lastProblem.value = problem;
    this.awaitingBot.value = false;
    if (this.status.value !== 'refused' && !deniesEntry(problem)) notify(problem);
  }

  private clearPending(): void {
    this.pending.value = null;
    this.followUps = [];
  }
}
