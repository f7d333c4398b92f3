// A player's token and name in this browser. The player is created when first needed.
import { readRecord, updateRecord } from '../browser/storage';
import { createPlayer, renamePlayer } from '../net/api';
import { problemOf } from '../notices/problem';

export class Identity {
  private creating: Promise<string> | null = null;

  constructor(readonly key: string) {}

  /** Empty until there is a player. */
  get name(): string {
    return this.field('name');
  }

  get exists(): boolean {
    return this.field('token') !== '';
  }

  /** The server chose the name, and the player has neither changed it nor said to keep it. */
  get nameIsMadeUp(): boolean {
    return this.exists && this.field('madeUpName') === this.name;
  }

  keepName(): void {
    updateRecord(this.key, { madeUpName: null });
  }

  /** The name may have been changed on another device. */
  learnName(name: string): void {
    if (this.exists && name !== this.name) updateRecord(this.key, { name });
  }

  /** Switches this browser to the player from a device link. */
  adopt(token: string, name: string): void {
    updateRecord(this.key, { token, name, madeUpName: null });
  }

  holds(token: string): boolean {
    return this.field('token') === token;
  }

  /** The token, of a new player if need be. Storage is read each time, as tabs share it. */
  async token(name: string = this.name): Promise<string> {
    const token = this.field('token');
    if (token) return token;
    this.creating ??= this.create(name).finally(() => {
      this.creating = null;
    });
    return this.creating;
  }

  /** Drops a token that the server refused, unless another tab has already replaced it. */
  forget(token: string): void {
    if (this.holds(token)) updateRecord(this.key, { token: null });
  }

  /** Makes a request with the token, and once more as a new player if the server has lost it. */
  async authorised<T>(request: (token: string) => Promise<T>): Promise<T> {
    const token = await this.token();
    try {
      return await request(token);
    } catch (error) {
      if (problemOf(error).code !== 'bad_token') throw error;
      this.forget(token);
      return request(await this.token());
    }
  }

  /** Takes a typed name, and says whether that changed anything. A blank keeps the present one. */
  async rename(typed: string): Promise<boolean> {
    const name = typed.trim();
    if (!name || name === this.name) return false;
    await this.token(name);
    if (name !== this.name) {
      const kept = await this.authorised((token) => renamePlayer(token, { name }));
      updateRecord(this.key, { name: kept.name });
    }
    return true;
  }

  private async create(name: string): Promise<string> {
    const player = await createPlayer(name ? { name } : {});
    updateRecord(this.key, { token: player.token, name: player.name });
    if (!name) updateRecord(this.key, { madeUpName: player.name });
    return player.token;
  }

  private field(name: 'token' | 'name' | 'madeUpName'): string {
    const value = readRecord(this.key)[name];
    return typeof value === 'string' ? value : '';
  }
}
