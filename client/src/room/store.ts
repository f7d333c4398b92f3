// All that the page knows of the room that it is in, and the commands that it can give there.
import { batch, signal } from '@preact/signals';
import { notify } from '../app/notice';
import type { ClientMessage, Level, RoomFrame, Seat, StateFrame } from '../generated/protocol';
import { findRoom, socketUrl } from '../net/api';
import { Connection, type Link, type Ticket } from '../net/connection';
import type { Problem } from '../net/refusal';
import { me } from '../player/me';
import { forgetRoom, rememberRoom } from '../player/recent';
import { mergeEvents } from './events';

export type SeatWish = Seat | 'random';

/** A seat to take as soon as the room answers, and a bot to put in the other. */
export interface Wish {
  seat: SeatWish;
  bot?: Level;
}

/** Bounds what a player can do unseen while the connection is down. */
const LONGEST_QUEUE = 32;

/** Actions are flat objects, whose fields may come in any order. */
function sameAction(a: object, b: object): boolean {
  const spelled = (action: object): string => JSON.stringify(Object.entries(action).sort());
  return spelled(a) === spelled(b);
}

export class RoomStore {
  readonly link = signal<Link>('connecting');
  readonly room = signal<RoomFrame | null>(null);
  /** The latest state, with all the events held so far in place of its own few. */
  readonly state = signal<StateFrame | null>(null);
  /** The action that awaits its receipt. */
  readonly pending = signal<object | null>(null);
  /** A room command awaits its answer. */
  readonly asking = signal(false);
  readonly lastProblem = signal<Problem | null>(null);

  private readonly connection: Connection;
  private followUps: object[] = [];
  private queue: object[] = [];
  private aids = false;

  constructor(
    private readonly code: string,
    private wish: Wish | null,
  ) {
    this.connection = new Connection({
      ticket: () => this.ticket(),
      onBadToken: (token) => me.forget(token),
      onLink: (link) => {
        this.link.value = link;
        if (link === 'open' && this.aids) this.connection.send({ type: 'aids', on: true });
      },
      onRoom: (room) => this.receiveRoom(room),
      onState: (state) => batch(() => this.receiveState(state)),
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

  command(message: ClientMessage): void {
    if (this.connection.send(message)) this.asking.value = true;
    else notify({ code: 'offline' });
  }

  async sit(wish: SeatWish, typedName: string): Promise<void> {
    this.asking.value = true;
    try {
      if (!(await me.rename(typedName))) return this.takeSeat(wish);
      // The room learns a player's name from their hello.
      this.wish = { seat: wish };
      this.connection.redial();
    } catch (error) {
      this.asking.value = false;
      throw error;
    }
  }

  close(): void {
    this.connection.close();
  }

  private takeSeat(wish: SeatWish): void {
    this.asking.value = false;
    this.command(wish === 'random' ? { type: 'sit' } : { type: 'sit', seat: wish });
  }

  /** A page cannot read why a socket was refused, so it asks for the room by HTTP first. */
  private async ticket(): Promise<Ticket> {
    const { room } = await findRoom(this.code);
    return { url: socketUrl(room), token: await me.token() };
  }

  private receiveRoom(room: RoomFrame): void {
    this.room.value = room;
    this.asking.value = false;
    rememberRoom(room);
    if (this.wish) this.takeSeat(this.wish.seat);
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
    this.state.value = { ...state, events_from: start, events } as StateFrame;
    this.asking.value = false;
    if (this.connection.hasPending) return;

    const [next, ...rest] = this.followUps;
    this.settle();
    const offered = state.legal.find((action) => next && sameAction(action, next));
    if (state.outcome || before?.game_number !== state.game_number) this.queue = [];
    const following = offered ?? this.queue.shift();
    if (following) this.act(following, ...(offered ? rest : []));
  }

  private receiveRefusal(problem: Problem): void {
    this.settle();
    this.queue = [];
    this.asking.value = false;
    this.lastProblem.value = problem;
    if (problem.code === 'unknown_room') forgetRoom(this.code);
    else if (problem.code !== 'daily_is_private') notify(problem);
  }

  private settle(): void {
    this.pending.value = null;
    this.followUps = [];
  }
}
