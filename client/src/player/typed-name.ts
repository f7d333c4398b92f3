// A name that has been typed and not yet sent. It waits for the player's next step, so that typing
// creates nobody, and someone else can still choose to be a new player.
import { signal } from '@preact/signals';
import { eraseRecord, readRecord, updateRecord } from '../browser/storage';

/** There is one beside each record of a current player. */
const keyBeside = (currentKey: string): string => `${currentKey}.name`;

export function forgetTypedName(currentKey: string, token: string): void {
  const key = keyBeside(currentKey);
  if (readRecord(key).owner === token) eraseRecord(key);
}

export class TypedName {
  private readonly key;
  private readonly record;

  constructor(currentKey: string) {
    this.key = keyBeside(currentKey);
    this.record = signal(readRecord(this.key));
  }

  /** Null unless it was typed for the player with this token, which is empty for no player. */
  for(token: string): string | null {
    const { owner, name } = this.record.value;
    return owner === token && typeof name === 'string' ? name : null;
  }

  set(owner: string, name: string): void {
    updateRecord(this.key, { owner, name });
    this.record.value = { owner, name };
  }

  clear(): void {
    eraseRecord(this.key);
    this.record.value = {};
  }
}
