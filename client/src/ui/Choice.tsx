// Fields for a choice: one among a few, or yes or no.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  legend: string;
  choices: readonly Value[];
  value: Value;
  label: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Choice<Value>({ legend, choices, value, label, onChange }: Props<Value>): VNode {
  const group = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="segments">
        {choices.map((choice) => (
          <label key={choice}>
            <input
              type="radio"
              name={group}
              checked={choice === value}
              onChange={() => onChange(choice)}
            />
            {label(choice)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  name: string;
  hint: string;
  checked: boolean;
  disabled?: boolean;
  onChange: (checked: boolean) => void;
}

export function Check({ name, hint, onChange, ...input }: CheckProps): VNode {
  return (
    <label class="check">
      <input
        type="checkbox"
        {...input}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>
        {name}
        <small>{hint}</small>
      </span>
    </label>
  );
}
