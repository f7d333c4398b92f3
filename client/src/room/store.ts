// All that the page knows of the room that it is in, and the commands that it can give there.
import { batch, signal } from '@preact/signals';
import { notify } from '../app/notice';
import { onWaking } from '../clock/waking';
import type {
  ChatLine,
  ClientMessage,
  Level,
  RoomFrame,
  Seat,
  StateFrame,
} from '../generated/protocol';
import { findRoom, socketUrl } from '../net/api';
import { Connection, type Link, type Ticket } from '../net/connection';
import { type Problem, turnsAway } from '../net/refusal';
import { me } from '../player/me';
import { mergeEvents } from './events';

export type SeatWish = Seat | 'random';

/** Comes with a room that was just made: a seat to take, and a bot to put in the other. */
export interface Wish {
  seat?: SeatWish;
  bot?: Level;
}

/** The times in a frame count from its arrival, on the scale of `performance.now()`. */
export type Arrived<Frame> = Frame & { arrivedAt: number };

const CHAT_LINES_KEPT = 200;
/** Bounds what a player can do unseen while the connection is down. */
const LONGEST_QUEUE = 32;

/** Actions are flat objects, whose fields may come in any order. */
function sameAction(a: object, b: object): boolean {
  const spelled = (action: object): string => JSON.stringify(Object.entries(action).sort());
  return spelled(a) === spelled(b);
}

export class RoomStore {
  readonly link = signal<Link>('connecting');
  readonly room = signal<Arrived<RoomFrame> | null>(null);
  /** The latest state, with all the events held so far in place of its own few. */
  readonly state = signal<Arrived<StateFrame> | null>(null);
  /** The action that awaits its receipt. */
  readonly pending = signal<object | null>(null);
  /** A room command awaits its answer. */
  readonly asking = signal(false);
  readonly lastProblem = signal<Problem | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  /** The game was asked for against a bot, so there is no waiting room to show. */
  readonly awaitingBot = signal(false);

  private readonly connection: Connection;
  private readonly stopWatching = onWaking(() => this.catchUp());
  private followUps: object[] = [];
  private queue: object[] = [];
  private aids = false;

  constructor(
    private readonly code: string,
    private wish: Wish | null,
  ) {
    this.awaitingBot.value = Boolean(wish?.bot);
    this.connection = new Connection({
      ticket: () => this.ticket(),
      onBadToken: (token) => me.forget(token),
      onLink: (link) => {
        this.link.value = link;
        if (link === 'reconnecting' && !this.wish) this.awaitingBot.value = false;
        if (link === 'open' && this.aids) this.connection.send({ type: 'aids', on: true });
      },
      onRoom: (room) => this.receiveRoom(room),
      onState: (state) => batch(() => this.receiveState(state)),
      onChat: (lines) => this.receiveChat(lines),
      onRefusal: (problem) => this.receiveRefusal(problem),
    });
  }

  /** Plays actions one receipt at a time, stopping at any that is no longer legal. */
  readonly act = (action: object, ...followUps: object[]): void => {
    if (!this.connection.act(action)) return;
    this.pending.value = action;
    this.followUps = followUps;
  };

  /** Plays an action now, or after those that are already waiting. */
  readonly enqueue = (action: object): void => {
    if (!this.connection.hasPending) this.act(action);
    else if (this.queue.length < LONGEST_QUEUE) this.queue.push(action);
    else notify({ code: 'too_fast' });
  };

  /** The server keeps this by socket, so each new socket asks again. */
  readonly setAids = (on: boolean): void => {
    if (on !== this.aids) this.connection.send({ type: 'aids', on });
    this.aids = on;
  };

  /** False, with a notice, if there is no socket to carry it. */
  command(message: ClientMessage): boolean {
    const sent = this.connection.send(message);
    if (!sent) notify({ code: 'offline' });
    else if (message.type !== 'chat') this.asking.value = true;
    return sent;
  }

  async sit(wish: SeatWish, typedName: string): Promise<void> {
    await me.rename(typedName);
    this.takeSeat(wish);
  }

  close(): void {
    this.stopWatching();
    this.connection.close();
  }

  /** After a sleep the socket may be dead and the clocks behind. `aids` draws a fresh state. */
  private catchUp(): void {
    if (this.state.value?.clocks) this.connection.send({ type: 'aids', on: this.aids });
    this.connection.send({ type: 'ping' });
  }

  private takeSeat(wish: SeatWish): void {
    this.command(wish === 'random' ? { type: 'sit' } : { type: 'sit', seat: wish });
  }

  /** A page cannot read why a socket was refused, so it asks for the room by HTTP first. */
  private async ticket(): Promise<Ticket> {
    const room =
      this.wish && this.link.value === 'connecting' ? this.code : (await findRoom(this.code)).room;
    return { url: socketUrl(room), token: await me.token() };
  }

  private receiveRoom(room: RoomFrame): void {
    this.room.value = { ...room, arrivedAt: performance.now() };
    this.asking.value = false;
    me.learnName(room.you.name);
    if (this.wish?.seat) this.takeSeat(this.wish.seat);
    if (this.wish?.bot) this.command({ type: 'add_bot', level: this.wish.bot });
    this.wish = null;
  }

  private receiveState(state: StateFrame): void {
    const before = this.state.value;
    const held =
      before?.game_number === state.game_number
        ? { start: before.events_from, events: before.events }
        : null;
    const { start, events } = mergeEvents<object>(held, state.events_from, state.events);
    // One game's frames all carry the same kind of event.
    this.state.value = {
      ...state,
      events_from: start,
      events,
      arrivedAt: performance.now(),
    } as Arrived<StateFrame>;
    this.asking.value = false;
    if (this.connection.hasPending) return;

    const [next, ...rest] = this.followUps;
    this.settle();
    const offered = state.legal.find((action) => next && sameAction(action, next));
    if (state.outcome || before?.game_number !== state.game_number) this.queue = [];
    const following = offered ?? this.queue.shift();
    if (following) this.act(following, ...(offered ? rest : []));
  }

  private receiveChat(lines: ChatLine[]): void {
    const from = lines[0]?.number ?? Infinity;
    const earlier = this.chat.value.filter(({ number }) => number < from);
    this.chat.value = [...earlier, ...lines].slice(-CHAT_LINES_KEPT);
  }

  private receiveRefusal(problem: Problem): void {
    this.settle();
    this.queue = [];
    this.asking.value = false;
    this.lastProblem.value = problem;
    this.awaitingBot.value = false;
    if (!turnsAway(problem)) notify(problem);
  }

  private settle(): void {
    this.pending.value = null;
    this.followUps = [];
  }
}
