// The key that a server may ask of those who create rooms: asked for once, then remembered.
import { signal } from '@preact/signals';
import { readRecord, updateRecord } from '../browser/storage';
import { serverInfo } from '../net/api';
import { problemOf, Refused } from '../notices/problem';

const RECORD = 'tablee.server';

interface KeyRequest {
  afterWrongKey: boolean;
  /** Null cancels. */
  resolve(key: string | null): void;
}

export const keyRequest = signal<KeyRequest | null>(null);

async function askKey(afterWrongKey: boolean): Promise<string> {
  const key = await new Promise<string | null>((resolve) => {
    keyRequest.value = { afterWrongKey, resolve };
  });
  keyRequest.value = null;
  if (key === null) throw new Refused({ code: 'bad_key', message: '' });
  return key;
}

/** A guest of a private server needs no key for a daily, so there the server is tried first. */
async function alwaysNeedsKey(): Promise<boolean> {
  const server = await serverInfo();
  return Boolean(server?.needs_key && !server.private);
}

/** Makes the request with the key, and asks for the key whenever it is missing or wrong. */
export async function withServerKey<T>(
  request: (key?: string) => Promise<T>,
  { needsKey = false } = {},
): Promise<T> {
  const stored = readRecord(RECORD).key;
  let key = typeof stored === 'string' ? stored : undefined;
  if (!key && (needsKey || (await alwaysNeedsKey()))) key = await askKey(false);
  for (;;) {
    try {
      const result = await request(key);
      if (key) updateRecord(RECORD, { key });
      return result;
    } catch (error) {
      if (problemOf(error).code !== 'bad_key') throw error;
      key = await askKey(key !== undefined && key !== stored);
    }
  }
}
