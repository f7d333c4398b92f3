// The key that a server may ask of those who create rooms: asked for once, then remembered.
import { signal } from '@preact/signals';
import { serverInfo } from '../net/api';
import { problemOf, Refused } from '../net/refusal';
import { readRecord, updateRecord } from '../player/storage';

const RECORD = 'tablee.server';

interface Question {
  afterWrongKey: boolean;
  /** Null gives up. */
  answer(key: string | null): void;
}

export const keyQuestion = signal<Question | null>(null);

async function askKey(afterWrongKey: boolean): Promise<string> {
  const key = await new Promise<string | null>((answer) => {
    keyQuestion.value = { afterWrongKey, answer };
  });
  keyQuestion.value = null;
  if (key === null) throw new Refused({ code: 'bad_key', message: '' });
  return key;
}

export async function withServerKey<T>(request: (key?: string) => Promise<T>): Promise<T> {
  const stored = readRecord(RECORD).key;
  let key = typeof stored === 'string' ? stored : undefined;
  if (!key && (await serverInfo())?.needs_key) key = await askKey(false);
  for (;;) {
    try {
      const answer = await request(key);
      if (key) updateRecord(RECORD, { key });
      return answer;
    } catch (error) {
      if (problemOf(error).code !== 'bad_key') throw error;
      key = await askKey(key !== undefined && key !== stored);
    }
  }
}
