// A choice that this browser remembers.
import { signal } from '@preact/signals';
import { readRecord, SETTINGS_KEY, updateRecord } from './storage';

export interface Preference<Value> {
  readonly choices: readonly Value[];
  /** A component that reads it follows its changes, those made in another tab too. */
  readonly value: Value;
  choose(value: Value): void;
}

/** The first of `choices` is the default. */
export function preference<const Value>(
  field: string,
  choices: readonly [Value, ...Value[]],
): Preference<Value> {
  const stored = (): Value =>
    choices.find((it) => it === readRecord(SETTINGS_KEY)[field]) ?? choices[0];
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
      updateRecord(SETTINGS_KEY, { [field]: value });
      refresh();
    },
  };
}
