// Versioned records in the browser's storage. Later releases may add fields, and never change these.

const VERSION = 1;

/** The choices that belong to the browser, not to a player. */
export const SETTINGS_KEY = 'tablee.settings';

/** A record whose key begins so is one tab's alone, and goes when the tab closes. */
export const TAB_PREFIX = 'tablee.tab.';

const areaOf = (key: string): Storage =>
  key.startsWith(TAB_PREFIX) ? sessionStorage : localStorage;

/** What could not be written, as when storage is blocked or full. It lasts as long as the page. */
const unsaved = new Map<string, string>();

/** A record of any version, or an empty one if it is absent or damaged. */
export function readRecord(key: string): Record<string, unknown> {
  try {
    const record: unknown = JSON.parse(unsaved.get(key) ?? areaOf(key).getItem(key) ?? '{}');
    return typeof record === 'object' ? { ...record } : {};
  } catch {
    return {};
  }
}

/** Sets some fields and keeps the others, which a newer release may have written. */
export function updateRecord(key: string, fields: Record<string, unknown>): void {
  const text = JSON.stringify({ version: VERSION, ...readRecord(key), ...fields });
  try {
    areaOf(key).setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
}

/** The keys of the records that begin so. */
export function recordKeys(prefix: string): string[] {
  const keys = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(areaOf(prefix))) keys.add(key);
  } catch {
    // Storage is blocked, so only this page's records exist.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}

export function eraseRecord(key: string): void {
  unsaved.delete(key);
  try {
    areaOf(key).removeItem(key);
  } catch {
    // Storage is blocked, so there is nothing to erase.
  }
}

/** False if storage is blocked or full. */
export function canStore(): boolean {
  const key = 'tablee.probe';
  updateRecord(key, {});
  const stored = !unsaved.has(key);
  eraseRecord(key);
  return stored;
}

/** A field that should be text, or an empty string. */
export function textOf(field: unknown): string {
  return typeof field === 'string' ? field : '';
}
