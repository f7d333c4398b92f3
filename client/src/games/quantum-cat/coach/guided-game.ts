// Which room holds this browser's guided game. It is small, as the home page loads it.
import { readRecord, updateRecord } from '../../../browser/storage';

const RECORD = 'tablee.guided-game';

export function setGuidedRoom(room: string | null): void {
  updateRecord(RECORD, { room });
}

/** A table's `notesKey` starts with its room's code. */
export function isGuided(notesKey: string | undefined): boolean {
  const { room } = readRecord(RECORD);
  return typeof room === 'string' && Boolean(notesKey?.startsWith(room));
}
