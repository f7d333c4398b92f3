// A labelled line of text.
import type { VNode } from 'preact';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

export function TextField({ label, value, onChange }: Props): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
    </label>
  );
}
