// The room's options: the rules, the set-up, the two variants, the cloud and the maze's number.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Options, OptionsProps } from '../../game-kit/contract';
import type { CatOptions } from '../../generated/protocol';
import { Check, Choice } from '../../ui/Choice';
import { hasInstantSetUp } from './model/scene';
import { gameText } from './text';
import { keptDraft } from './workshop/draft';

const VARIANTS = ['schroedinger', 'tunnelling'] as const;
const LAST_MAZE = 2 ** 32 - 1;

interface OptionText {
  name: string;
  description: string;
}

export function describeOptions(options: Options): string[] {
  const { variants, maze, cloudOption, byHand } = gameText();
  const chosen = VARIANTS.filter((variant) => options[variant]).map((name) => variants[name].name);
  if (!hasInstantSetUp(options)) chosen.push(byHand.name);
  if (options.cloud === false) chosen.push(cloudOption.off);
  return typeof options.maze === 'number'
    ? [...chosen, maze({ number: String(options.maze) })]
    : chosen;
}

/** The usual game, Kitten, the room's own house rules, or those last made in the workshop. */
function RulesField({ options, onChange }: OptionsProps): VNode {
  const words = gameText().house;
  const [own] = useState(() => (options as Partial<CatOptions>).house ?? keptDraft()?.house);
  const sets = {
    usual: { label: words.usual, hint: '', options: {} },
    kitten: { label: words.kitten, hint: words.kittenHint, options: { preset: 'kitten' } },
    own: { label: own?.name || words.own, hint: words.ownHint, options: { house: own } },
  };
  const chosen = options.preset ? 'kitten' : options.house ? 'own' : 'usual';
  return (
    <div>
      <Choice<keyof typeof sets>
        legend={words.legend}
        choices={own ? ['usual', 'kitten', 'own'] : ['usual', 'kitten']}
        value={chosen}
        label={(set) => sets[set].label}
        onChange={(set) =>
          onChange({ ...options, preset: undefined, house: undefined, ...sets[set].options })
        }
      />
      <p class="hint">{sets[chosen].hint}</p>
    </div>
  );
}

export function OptionFields({ options, onChange }: OptionsProps): VNode {
  const [typedMaze, setTypedMaze] = useState(String(options.maze ?? ''));
  const words = gameText();
  const readMaze = (field: HTMLInputElement): void => {
    const digits = field.value.replace(/[\s,#]/g, '');
    const valid = /^\d*$/.test(digits) && Number(digits) <= LAST_MAZE;
    field.setCustomValidity(valid ? '' : words.badMaze({ last: String(LAST_MAZE) }));
    setTypedMaze(field.value);
    onChange({ ...options, maze: valid && digits ? Number(digits) : null });
  };
  const check = (option: string, checked: boolean, { name, description }: OptionText): VNode => (
    <Check
      key={option}
      name={name}
      hint={description}
      checked={checked}
      onChange={(on) => onChange({ ...options, [option]: on })}
    />
  );
  return (
    <>
      <RulesField options={options} onChange={onChange} />
      <fieldset>
        <legend>{words.variantsTitle}</legend>
        {VARIANTS.map((name) => check(name, options[name] === true, words.variants[name]))}
        {check('cloud', options.cloud !== false, words.cloudOption)}
        <Check
          name={words.byHand.name}
          hint={words.byHand.description}
          checked={!hasInstantSetUp(options)}
          onChange={(on) => onChange({ ...options, setup: on ? 'manual' : 'instant' })}
        />
      </fieldset>
      <label class="field">
        {words.mazeField}
        <input
          type="text"
          inputMode="numeric"
          autocomplete="off"
          placeholder={words.mazePlaceholder}
          value={typedMaze}
          onInput={(event) => readMaze(event.currentTarget)}
        />
      </label>
    </>
  );
}
