// A room's or a club's socket, kept alive: it redials for ever, and notices silence.
import { looking, untouchedMs } from '../browser/looking';
import type {
  ChatLine,
  ClientMessage,
  ClubFrame,
  Refusal,
  RefusedMessage,
  RoomFrame,
  Seat,
  ServerMessage,
  StateFrame,
} from '../generated/protocol';
import { type Problem, problemOf } from '../notices/problem';
import { Actions } from './actions';
import { frameReader } from './changes';
import type { DraftStorage } from './draft';

const FIRST_RETRY_MS = 400;
export const LONGEST_RETRY_MS = 8000;
/** Well under the minute of silence after which proxies drop a socket. */
export const PING_AFTER_MS = 15_000;
/** How long a dial, a ping or an action may go unanswered before the socket counts as dead. */
export const ANSWER_WITHIN_MS = 6000;
/** So many sockets in a row that fail to open, while HTTP works, point to a proxy and not a cut. */
const BLOCKED_AFTER = 3;
/** The close code after which dialling again cannot help. */
const REFUSED = 4000;

/** The refusals, of the credentials or on the socket, after which dialling again cannot help. */
const FINAL: Problem['code'][] = [
  'unknown_room',
  'unknown_rules',
  'bad_token',
  'unknown_club',
  'unknown_projector',
  'not_in_club',
  'removed_from_club',
];

export type ConnectionStatus = 'connecting' | 'open' | 'reconnecting' | 'refused';

export interface SocketCredentials {
  url: string;
  token: string;
  /** Asks for what a spectator sees, even for a player who has a seat. */
  spectator?: boolean;
  /** In a game on one device, the seat to play. */
  seat?: Seat;
  aids?: boolean;
}

export interface SocketListener {
  /** Called before each dial. A failure is retried, unless its code is in `FINAL`. */
  credentials(): Promise<SocketCredentials>;
  onStatus(status: ConnectionStatus): void;
  onRoom?(room: RoomFrame): void;
  onState?(state: StateFrame): void;
  onChat?(lines: ChatLine[]): void;
  onClub?(club: ClubFrame): void;
  /** All that the server sent on joining comes before the first of these. */
  onPong?(): void;
  onRefusal(problem: Problem, refused?: RefusedMessage): void;
}

export class Connection {
  private socket: WebSocket | null = null;
  private joined = false;
  private stopped = false;
  /**
   * Incremented at each disconnect, so that credentials fetched for an earlier dial are ignored.
   */
  private dialNumber = 0;
  private failures = 0;
  private unopenedSockets = 0;
  /** The next retry, ping or deadline: there is only ever one. */
  private timer: ReturnType<typeof setTimeout> | undefined;
  private awaitingAnswer = false;
  private unansweredPings = 0;
  private readonly actions: Actions;
  /** What the server last heard of whether nobody is looking at the page. */
  private toldHidden = false;
  private onlyWatches = false;
  private readonly stopTelling = looking.subscribe(() => this.tellVisibility());

  constructor(
    private readonly listener: SocketListener,
    drafts?: DraftStorage,
  ) {
    this.actions = new Actions({
      send: (message) => this.send(message),
      onState: (state) => listener.onState?.(state),
      onRefusal: (refusal) => listener.onRefusal(refusal, 'act'),
      drafts,
    });
    addEventListener('online', this.checkConnection);
    document.addEventListener('visibilitychange', this.checkConnection);
    void this.dial();
  }

  get hasPending(): boolean {
    return this.actions.hasPending;
  }

  get isBlocked(): boolean {
    return this.unopenedSockets >= BLOCKED_AFTER;
  }

  /** Plays an action, now or once the socket is back. False while another awaits its receipt. */
  act(action: object): boolean {
    return this.actions.act(action);
  }

  /** Sends a room command, which is never resent. Returns false if the socket is not open. */
  send(message: ClientMessage): boolean {
    if (!this.joined) return false;
    this.socket?.send(JSON.stringify(message));
    if (message.type === 'ping') this.unansweredPings++;
    if (['act', 'chat', 'ping'].includes(message.type)) this.expectAnswer();
    return true;
  }

  /** Dials again with fresh credentials, for another seat. */
  redial(): void {
    this.disconnect();
    this.actions.leaveSeat();
    void this.dial();
  }

  close(): void {
    this.stopped = true;
    this.disconnect();
    this.stopTelling();
    removeEventListener('online', this.checkConnection);
    document.removeEventListener('visibilitychange', this.checkConnection);
  }

  private readonly checkConnection = (): void => {
    if (document.hidden) return;
    // After a sleep, a socket can look open and be dead.
    if (this.joined) this.send({ type: 'ping' });
    else if (!this.socket) {
      this.disconnect();
      void this.dial();
    }
  };

  private tellVisibility(): void {
    // A room refuses every message from a socket that only watches.
    if (this.onlyWatches) return;
    const hidden = !looking.value;
    // The server then sends an alert that it held back in that time.
    const why = hidden && { untouched_ms: untouchedMs() };
    if (hidden !== this.toldHidden && this.send({ type: 'visibility', hidden, ...why }))
      this.toldHidden = hidden;
  }

  private async dial(): Promise<void> {
    if (this.stopped) return;
    const dialNumber = this.dialNumber;
    try {
      const credentials = await this.listener.credentials();
      if (dialNumber === this.dialNumber) this.open(credentials);
    } catch (error) {
      if (dialNumber !== this.dialNumber) return;
      this.unopenedSockets = 0;
      const problem = problemOf(error);
      if (!FINAL.includes(problem.code)) return this.retry();
      this.giveUp();
      this.listener.onRefusal(problem);
    }
  }

  private open({ url, ...hello }: SocketCredentials): void {
    const socket = new WebSocket(url);
    this.socket = socket;
    this.onlyWatches = hello.spectator === true;
    this.unopenedSockets++;
    this.expectAnswer();
    socket.onopen = () => {
      this.unopenedSockets = 0;
      this.toldHidden = !looking.value;
      socket.send(
        JSON.stringify({
          type: 'hello',
          ...hello,
          changes: true,
          hidden: this.toldHidden || undefined,
        }),
      );
    };
    const read = frameReader();
    socket.onmessage = (event: MessageEvent<string>) => this.receive(read(event.data));
    socket.onclose = (event) => {
      if (event.code === REFUSED) this.giveUp();
      else this.retry();
    };
  }

  private receive(message: ServerMessage): void {
    this.awaitingAnswer = false;
    this.schedule(PING_AFTER_MS, () => this.send({ type: 'ping' }));
    if (message.type === 'room' || message.type === 'club') this.noteJoined();
    if (message.type === 'room') this.listener.onRoom?.(message);
    else if (message.type === 'club') this.listener.onClub?.(message);
    else if (message.type === 'state') this.actions.receiveState(message);
    else if (message.type === 'chat') this.listener.onChat?.(message.lines);
    else if (message.type === 'pong') this.receivePong();
    else if (message.type === 'error') this.receiveRefusal(message);
  }

  private noteJoined(): void {
    if (this.joined) return;
    this.joined = true;
    this.failures = 0;
    this.tellVisibility();
    this.listener.onStatus('open');
  }

  private receivePong(): void {
    this.unansweredPings--;
    if (this.unansweredPings === 0) this.actions.receiveLastPong();
    this.listener.onPong?.();
  }

  private receiveRefusal(refusal: Refusal): void {
    if (FINAL.includes(refusal.code)) {
      this.giveUp();
      this.listener.onRefusal(refusal);
    } else if (refusal.refused === 'act') this.actions.receiveRefusal(refusal);
    else this.listener.onRefusal(refusal, refusal.refused);
  }

  private expectAnswer(): void {
    if (this.awaitingAnswer) return;
    this.awaitingAnswer = true;
    this.schedule(ANSWER_WITHIN_MS, () => this.retry());
  }

  private retry(): void {
    this.disconnect();
    this.listener.onStatus('reconnecting');
    const ceiling = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures);
    this.failures++;
    // Jitter keeps a restarted server from meeting all its pages at once.
    this.schedule((ceiling * (1 + Math.random())) / 2, () => void this.dial());
  }

  private giveUp(): void {
    this.close();
    this.listener.onStatus('refused');
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.dialNumber++;
    this.joined = false;
    this.awaitingAnswer = false;
    this.unansweredPings = 0;
    this.actions.loseSocket();
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private schedule(delayMs: number, task: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, delayMs);
  }
}
