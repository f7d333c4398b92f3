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

export async function withServerKey<T>(request: (key?: string) => Promise<T>): Promise<T> {
  const stored = readRecord(RECORD).key;
  let key = typeof stored === 'string' ? stored : undefined;
  if (!key && (await serverInfo())?.needs_key) key = await askKey(false);
  for (;;) {
    try {
      const resolve = await request(key);
      if (key) updateRecord(RECORD, { key });
      return resolve;
    } catch (error) {
      if (problemOf(error).code !== 'bad_key') throw error;
      key = await askKey(key !== undefined && key !== stored);
    }
  }
}
