// The field in which a player names themselves.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { text } from '../text';

export function NameField({ name, hint }: { name: Signal<string>; hint?: string }): VNode {
  return (
    <label class="field">
      {text().yourName}
      <input
        type="text"
        dir="auto"
        autocomplete="nickname"
        placeholder={hint ?? text().namePlaceholder}
        value={name.value}
        onInput={(event) => {
          name.value = event.currentTarget.value;
        }}
      />
    </label>
  );
}
