// A choice that this browser remembers.
import { signal } from '@preact/signals';
import { readRecord, updateRecord } from './storage';

const KEY = 'tablee.settings';

export interface Preference<Value> {
  readonly choices: readonly Value[];
  /** A component that reads it follows its changes, those made in another tab too. */
  readonly value: Value;
  choose(value: Value): void;
}

/** The first choice stands until another is made. */
export function preference<const Value>(
  field: string,
  choices: readonly [Value, ...Value[]],
): Preference<Value> {
  const stored = (): Value => choices.find((it) => it === readRecord(KEY)[field]) ?? choices[0];
  const current = signal(stored());
  const refresh = (): void => {
    current.value = stored();
  };
  addEventListener('storage', refresh);
  return {
    choices,
    get value() {
      return current.value;
    },
    choose(value) {
      updateRecord(KEY, { [field]: value });
      refresh();
    },
  };
}
