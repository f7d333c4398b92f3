// The room's options: the two variants and the maze's number.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Options, OptionsProps } from '../game';
import { words } from './strings/words';

const VARIANTS = ['schroedinger', 'tunnelling'] as const;
const LAST_MAZE = 2 ** 32 - 1;

export function describeOptions(options: Options): string[] {
  const { variants, maze } = words();
  const chosen = VARIANTS.filter((variant) => options[variant]).map((name) => variants[name].name);
  return typeof options.maze === 'number' ? [...chosen, maze(options.maze)] : chosen;
}

export function OptionFields({ options, onChange }: OptionsProps): VNode {
  const [typedMaze, setTypedMaze] = useState('');
  const text = words();
  const readMaze = (field: HTMLInputElement): void => {
    const digits = field.value.replace(/[\s,#]/g, '');
    const valid = /^\d*$/.test(digits) && Number(digits) <= LAST_MAZE;
    field.setCustomValidity(valid ? '' : text.badMaze(LAST_MAZE));
    setTypedMaze(field.value);
    onChange({ ...options, maze: valid && digits ? Number(digits) : null });
  };
  return (
    <>
      <fieldset>
        <legend>{text.variantsTitle}</legend>
        {VARIANTS.map((variant) => (
          <label key={variant} class="check">
            <input
              type="checkbox"
              checked={options[variant] === true}
              onChange={(event) => onChange({ ...options, [variant]: event.currentTarget.checked })}
            />
            <span>
              {text.variants[variant].name}
              <small>{text.variants[variant].pitch}</small>
            </span>
          </label>
        ))}
      </fieldset>
      <label class="field">
        {text.mazeField}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          placeholder={text.mazePlaceholder}
          value={typedMaze}
          onInput={(event) => readMaze(event.currentTarget)}
        />
      </label>
    </>
  );
}
