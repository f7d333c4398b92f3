// Which of the device's players this tab plays as, and the requests made in their name.
import { batch, signal } from '@preact/signals';
import {
  eraseRecord,
  readRecord,
  recordKeys,
  SETTINGS_KEY,
  updateRecord,
} from '../browser/storage';
import { createPlayer, deletePlayer, ownRooms, readPlayer, renamePlayer } from '../net/api';
import { notify } from '../notices/notice';
import { problemOf, Refused } from '../notices/problem';
import { removePlayer, syncCookie } from './cookie';
import {
  addPlayer,
  type DevicePlayer,
  dropPlayer,
  findPlayer,
  migratePlayers,
  players,
  rereadPlayers,
  storedCurrent,
  updatePlayer,
} from './list';
import { eraseOwnRecords, KEPT_LIST, ownKey } from './records';
import { TypedName } from './typed-name';

/** As many as the server's cookie holds. */
const MOST_PLAYERS = 50;

const isBadToken = (error: unknown): boolean => problemOf(error).code === 'bad_token';
const ignore = (): void => {};

/** A component that reads any of its getters follows their changes. */
export class Identity {
  private readonly chosen = signal('');
  private readonly typed: TypedName;
  private restoring: Promise<void> = Promise.resolve();
  private preparing: Promise<string> | null = null;
  private pins = 0;

  constructor(readonly key: string) {
    migratePlayers();
    this.typed = new TypedName(key);
    this.followStorage();
  }

  /** Empty if there is no player, or if they are dormant. */
  get token(): string {
    return this.player?.token ?? '';
  }

  get name(): string {
    return this.player?.name ?? '';
  }

  get exists(): boolean {
    return this.player !== undefined;
  }

  get isVisitor(): boolean {
    return this.player?.visitor ?? false;
  }

  /** The server has refused the current player's token. */
  get isUnlinked(): boolean {
    return findPlayer(this.chosen.value)?.dormant ?? false;
  }

  /** The server chose the name, and the player has neither changed it nor said to keep it. */
  get nameIsMadeUp(): boolean {
    return this.name !== '' && this.player?.madeUpName === this.name;
  }

  /** The device's other players who can be switched to. */
  get others(): DevicePlayer[] {
    return players.value.filter(({ token, name }) => name && token !== this.token);
  }

  /** A name that has been typed for this player and not yet sent. */
  get pendingName(): string | null {
    return this.typed.for(this.token);
  }

  /** What a name field shows. Setting it renames nobody until the player's next step. */
  get typedName(): string {
    return this.pendingName ?? this.name;
  }

  set typedName(name: string) {
    this.typed.set(this.token, name);
  }

  /** What this browser remembers on a topic for the current player. */
  recall(topic: string): Record<string, unknown> {
    return readRecord(ownKey(this.token, topic));
  }

  /** Sets some fields of that record. With no player, nothing is kept. */
  remember(topic: string, fields: Record<string, unknown>): void {
    if (this.exists) updateRecord(ownKey(this.token, topic), fields);
  }

  /** Takes up what another tab or the cookie has stored. */
  followStorage(): void {
    batch(() => {
      rereadPlayers();
      if (this.pins > 0 && findPlayer(this.chosen.value)) return;
      this.chosen.value = storedCurrent(this.key);
    });
  }

  /** Until the returned function is called, a switch made in another tab leaves this one alone. */
  pin(): () => void {
    this.pins++;
    return () => {
      this.pins--;
    };
  }

  /** Gets players back from the cookie, then asks the server about them. Never fails. */
  async refresh(): Promise<void> {
    this.restoring = this.restore().catch(ignore);
    await this.restoring;
    await this.check(({ token, name }) => !name || token === this.token);
  }

  /** Asks the server about some players: each gets its name, goes dormant, or comes back. */
  async check(wanted: (player: DevicePlayer) => boolean): Promise<void> {
    const asked = players.value.filter(wanted);
    await Promise.all(asked.map((player) => this.checkOne(player)));
    const back = asked.find(({ token, dormant }) => dormant && findPlayer(token)?.name);
    if (back && (!this.exists || this.isVisitor) && back.token !== this.token) {
      void this.switchTo(back.token);
    }
  }

  /** The switch is made at once. The promise waits for the cookie, and never fails. */
  switchTo(token: string): Promise<void> {
    updateRecord(this.key, { token });
    batch(() => {
      this.typed.clear();
      this.chosen.value = token;
    });
    return syncCookie().catch(ignore);
  }

  /** Refuses if this device can take no more players. */
  checkRoom(): void {
    if (players.value.length >= MOST_PLAYERS) {
      throw new Refused({ code: 'too_many_players', message: '' });
    }
  }

  /** Creates a player and switches to them. With a blank name, the server makes one up. */
  async add(typed: string, visitor = false): Promise<string> {
    this.checkRoom();
    const wanted = typed.trim();
    const { token, name } = await createPlayer(wanted ? { name: wanted } : {});
    addPlayer(token, { name, visitor, madeUpName: wanted ? '' : name });
    await this.switchTo(token);
    return token;
  }

  /** Switches to a player who comes from another device, or who has a seat that this one lacks. */
  adopt(token: string, name: string): void {
    const before = this.player;
    addPlayer(token, { name, dormant: false });
    void this.switchTo(token);
    if (before?.visitor && before.token !== token) discardVisitor(before.token).catch(ignore);
  }

  /** The current player now has something to lose, so is no longer a mere visitor. */
  keep(): void {
    if (this.isVisitor) updatePlayer(this.token, { visitor: false });
  }

  keepName(): void {
    updatePlayer(this.token, { madeUpName: '' });
  }

  /** The server has refused this token. Another player's may have come back at the same time. */
  refuse(token: string): void {
    this.makeDormant(token);
    void this.check((player) => player.dormant && player.token !== token);
  }

  /** A request that creates nobody. It goes without a token if there is none that works. */
  async read<T>(request: (token?: string) => Promise<T>): Promise<T> {
    if (!this.exists) await this.restoring;
    if (!this.exists) return request();
    return this.authorised(request).catch((error: unknown) => {
      if (isBadToken(error)) return request();
      throw error;
    });
  }

  /** A request as the current player. It fails with `bad_token` if there is none. */
  async authorised<T>(request: (token: string) => Promise<T>): Promise<T> {
    const { token } = this;
    if (!token) throw new Refused({ code: 'bad_token', message: '' });
    try {
      return await request(token);
    } catch (error) {
      if (isBadToken(error)) this.refuse(token);
      throw error;
    }
  }

  /** A request that a person asked for. It first creates the player, or sends their typed name. */
  async act<T>(request: (token: string) => Promise<T>): Promise<T> {
    await this.prepare(false);
    this.keep();
    return this.authorised(request);
  }

  /** The token with which to enter a room. A name that is refused must not keep anyone out. */
  async enter(): Promise<string> {
    try {
      return await this.prepare(true);
    } catch (error) {
      if (problemOf(error).code !== 'bad_name') throw error;
      notify(problemOf(error));
      this.typed.clear();
      return this.prepare(true);
    }
  }

  /** A blank keeps the present name. Any other is sent, as another device may have changed it. */
  async rename(typed: string): Promise<void> {
    const name = typed.trim();
    if (!name) return this.typed.clear();
    if (!this.exists) await this.restore();
    if (!this.exists) return void (await this.add(name));
    await this.authorised(async (token) => {
      updatePlayer(token, { name: (await renamePlayer(token, { name })).name });
      if (this.typed.for(token)?.trim() === name) this.typed.clear();
    });
  }

  /** Sends the typed name, if there is one and a player to give it to. */
  async sendTypedName(): Promise<void> {
    const typed = this.pendingName;
    if (this.exists && typed !== null) await this.rename(typed);
  }

  /** Deletes the current player from the server and from this device. */
  erase(): Promise<void> {
    return this.authorised(async (token) => {
      await deletePlayer(token);
      // The deletion has happened. If the cookie keeps the token, it stands for nobody.
      await removePlayer(token).catch(() => dropPlayer(token));
      if (players.value.length > 0) return;
      // What the players shared, such as the server's key, goes with the last of them.
      for (const key of recordKeys('tablee.')) if (key !== SETTINGS_KEY) eraseRecord(key);
    });
  }

  private get player(): DevicePlayer | undefined {
    const player = findPlayer(this.chosen.value);
    return player?.dormant ? undefined : player;
  }

  private async restore(): Promise<void> {
    await syncCookie();
    this.followStorage();
  }

  /** Two needs at once make one player. */
  private prepare(visitor: boolean): Promise<string> {
    const run = async (): Promise<string> => {
      const { typedName, isUnlinked } = this;
      if (this.exists) await this.sendTypedName();
      else await this.restore();
      if (this.exists) return this.token;
      // Opening a link is no wish to start again, nor is a tap made before the page said so.
      if (this.isUnlinked && (visitor || !isUnlinked)) {
        throw new Refused({ code: 'bad_token', message: '' });
      }
      return this.add(typedName, visitor);
    };
    this.preparing ??= run().finally(() => {
      this.preparing = null;
    });
    return this.preparing;
  }

  private async checkOne({ token, name: before }: DevicePlayer): Promise<void> {
    try {
      const { name } = await readPlayer(token);
      // A rename made meanwhile is newer than this answer.
      if (findPlayer(token)?.name === before) updatePlayer(token, { name, dormant: false });
    } catch (error) {
      if (isBadToken(error)) this.makeDormant(token);
    }
  }

  private makeDormant(token: string): void {
    if (this.typed.for(token) !== null) this.typed.clear();
    updatePlayer(token, { dormant: true, name: '', madeUpName: '' });
    eraseOwnRecords(token, KEPT_LIST);
  }
}

/** Deletes a player who only ever watched, unless they have sat down on some other page. */
async function discardVisitor(token: string): Promise<void> {
  if ((await ownRooms(token)).rooms.length > 0) return;
  await removePlayer(token);
  await deletePlayer(token);
}
