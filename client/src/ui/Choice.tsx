// Fields for a choice: one among a few, or yes or no.
import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  legend: string;
  /** For screen readers only, where the choices speak for themselves. */
  hideLegend?: boolean;
  choices: readonly Value[];
  value: Value;
  label: (value: Value) => string;
  onChange: (value: Value) => void;
}

export function Choice<Value>({
  legend,
  hideLegend,
  choices,
  value,
  label,
  onChange,
}: Props<Value>): VNode {
  const group = useId();
  return (
    <fieldset>
      <legend class={hideLegend ? 'visually-hidden' : undefined}>{legend}</legend>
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
