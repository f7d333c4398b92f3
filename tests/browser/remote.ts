// A player with no browser, who uses the API: to set a test up, or to be the opponent whose page
// nobody looks at.
import { once } from 'node:events';
import type { Page } from '@playwright/test';
import { WebSocket } from 'ws';
import type {
  CatAction,
  CatView,
  ChatLine,
  ClientMessage,
  NewRoom,
  RoomFrame,
  Seat,
  ServerMessage,
  StateFrame,
} from '../../client/src/generated/protocol';
import type { Server } from './server';

const PATIENCE_MS = 30_000;

export class Remote {
  /** The address of the room last entered. */
  url = '';
  room?: RoomFrame;
  state?: StateFrame;
  chat: ChatLine[] = [];
  private socket?: WebSocket;
  private refusal?: string;

  private constructor(
    readonly name: string,
    private readonly token: string,
    private readonly origin: string,
  ) {}

  static async named({ origin }: Server, name: string): Promise<Remote> {
    const { token } = await new Remote(name, '', origin).request('POST', 'players', { name });
    return new Remote(name, token, origin);
  }

  /** A second socket of the player who is at this page, to play the middle of their game. */
  static async standingIn(
    page: { evaluate(script: string): Promise<unknown> },
    room?: string,
  ): Promise<Remote> {
    const url = room ?? String(await page.evaluate('location.href'));
    const token = await page.evaluate(`JSON.parse(localStorage['tablee.player']).token`);
    return new Remote('A stand-in', String(token), new URL(url).origin).enter(url);
  }

  async request(method: string, path: string, body?: object) {
    const answer = await fetch(`${this.origin}/api/${path}`, {
      method,
      headers: { 'content-type': 'application/json', 'x-tablee-token': this.token },
      body: JSON.stringify(body),
    });
    const text = await answer.text();
    if (!answer.ok) throw new Error(`${method} ${path}: ${text}`);
    return text && JSON.parse(text);
  }

  /** Creates a room and enters it. */
  async create(request: NewRoom): Promise<this> {
    const { room } = await this.request('POST', 'rooms', request);
    return this.enter(`${this.origin}/r/${room}`);
  }

  async enter(url: string): Promise<this> {
    this.leave();
    [this.url, this.room, this.state, this.chat] = [url, undefined, undefined, []];
    const socket = new WebSocket(`${url.replace('http', 'ws').replace('/r/', '/api/rooms/')}/ws`);
    this.socket = socket;
    socket.on('message', (frame) => this.socket === socket && this.hear(JSON.parse(`${frame}`)));
    await once(socket, 'open');
    // Tests kill their servers.
    socket.on('error', () => {});
    this.send({ type: 'hello', token: this.token });
    await this.until(() => this.room);
    return this;
  }

  leave(): void {
    this.socket?.close();
    this.socket = undefined;
  }

  /** Does not wait for the room to deal with it. */
  send(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message));
  }

  async sit(seat?: Seat): Promise<this> {
    this.send({ type: 'sit', seat });
    await this.until(() => this.room?.you.seat);
    return this;
  }

  async resign(): Promise<void> {
    await this.until(() => this.state && !this.state.outcome);
    this.send({ type: 'resign' });
    await this.until(() => this.state?.outcome);
  }

  /** Waits until it is this player's turn, and answers false if the game ends first. */
  async myTurn(): Promise<boolean> {
    await this.until(() => this.state?.outcome || this.state?.legal.length);
    return !this.state?.outcome;
  }

  /** Plays each action when it is this player's turn, and waits for its receipt. */
  async act(...actions: object[]): Promise<void> {
    for (const action of actions) {
      await this.myTurn();
      const seq = this.state?.seq ?? 0;
      this.send({ type: 'act', seq, action });
      await this.until(() => this.state?.seq !== seq);
    }
  }

  /** In Quantum Cat. */
  get scene(): { view: CatView; legal: CatAction[] } {
    if (this.state?.game !== 'quantum_cat') throw new Error(`${this.name} is not in a maze`);
    return this.state;
  }

  async until(holds: () => unknown): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!this.refusal && !holds()) {
      await once(this.socket as WebSocket, 'message', { signal }).catch(() => {
        throw new Error(`${this.name} waited in vain for ${holds}`);
      });
    }
    if (this.refusal) throw new Error(`${this.name} was refused: ${this.refusal}`);
  }

  /** Opens an address as this player, in a browser that has no player yet. */
  async open(page: Page, url: string): Promise<Page> {
    const records = {
      'tablee.player': { token: this.token },
      [`tablee.players.${this.token}`]: { name: this.name },
    };
    // `storageState` would open a page of its own to write these.
    const seeding = await page.addInitScript((records) => {
      for (const [key, fields] of Object.entries(records))
        localStorage.setItem(key, JSON.stringify({ version: 1, ...fields }));
    }, records);
    await page.goto(new URL(url, this.origin).href);
    await seeding.dispose();
    return page;
  }

  /** The player goes on in a browser, and is never absent from the room in between. */
  async handOver(page: Page): Promise<Page> {
    await this.open(page, this.url);
    await page.locator('.waiting-room, .qc-table, .bc-table, .sh-table').waitFor();
    this.leave();
    return page;
  }

  private hear(message: ServerMessage): void {
    if (message.type === 'room') this.room = message;
    else if (message.type === 'state') this.state = message;
    else if (message.type === 'chat') this.chat.push(...message.lines);
    else if (message.type === 'error') this.refusal = message.code;
  }
}
