// Versioned records in localStorage. Later releases may add fields, and never change these.

const VERSION = 1;

/** The choices that belong to the browser, not to a player. */
export const SETTINGS_KEY = 'tablee.settings';

/** What could not be written, as when storage is blocked or full. It lasts as long as the page. */
const unsaved = new Map<string, string>();

/** A record of any version, or an empty one if it is absent or damaged. */
export function readRecord(key: string): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? '{}');
    return typeof record === 'object' ? { ...record } : {};
  } catch {
    return {};
  }
}

/** Sets some fields and keeps the others, which a newer release may have written. */
export function updateRecord(key: string, fields: Record<string, unknown>): void {
  const text = JSON.stringify({ version: VERSION, ...readRecord(key), ...fields });
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** Erases all of Tablée's records but those named. */
export function eraseRecords(kept: string[]): void {
  const shouldErase = (key: string): boolean => key.startsWith('tablee.') && !kept.includes(key);
  for (const key of [...unsaved.keys()].filter(shouldErase)) unsaved.delete(key);
  try {
    for (const key of Object.keys(localStorage).filter(shouldErase)) localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so there is nothing to erase.
  }
}
