// A player's draft in one room, kept in the tab's storage so that it outlasts a reload.
import { eraseRecord, readRecord, updateRecord } from '../browser/storage';
import type { Draft, DraftStorage } from '../net/draft';
import { tabKey } from '../player/records';

export class StoredDraft implements DraftStorage {
  private key = '';

  /** Called before each dial, since the player and the room's full code are not known sooner. */
  belongTo(token: string, room: string): void {
    this.key = tabKey(token, `draft.${room}`);
  }

  read(): Draft | null {
    // The other fields are only ever compared with a state's, and the server checks each action.
    const draft = readRecord(this.key).draft as Draft | undefined;
    return Array.isArray(draft?.actions) ? draft : null;
  }

  write(draft: Draft | null): void {
    if (draft) updateRecord(this.key, { draft });
    else eraseRecord(this.key);
  }
}
