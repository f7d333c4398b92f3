// The workshop's numbers and switches.
import type { VNode } from 'preact';
import { HOUSE_RANGES, type House } from '../../../generated/protocol';
import { Check } from '../../../ui/Choice';
import { PawToken, Sprite } from '../art/Props';
import { POWERS } from '../sentences/house';
import { gameText } from '../text';
import type { Draft } from './draft';

type Range = { start: number; end: number };

const valuesOf = ({ start, end }: Range): number[] =>
  Array.from({ length: end - start + 1 }, (_, index) => start + index);

interface NumberProps {
  label: string;
  range: Range;
  value: number | null;
  /** What having no number means, if that is allowed. */
  none?: string;
  onChange(value: number | null): void;
}

function NumberField({ label, range, value, none, onChange }: NumberProps): VNode {
  // A link may hold a number that is not in the range, which is shown until it is changed.
  const values = new Set([...(none ? [null] : []), ...valuesOf(range), value]);
  return (
    <label class="field">
      {label}
      <select
        value={String(value)}
        onChange={({ currentTarget }) => onChange([...values][currentTarget.selectedIndex] ?? null)}
      >
        {[...values].map((each) => (
          <option key={each} value={String(each)}>
            {each ?? none}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Numbers({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange(draft: Draft): void;
}): VNode {
  const { workshop: words, tokens, variants } = gameText();
  const { house } = draft;
  const change = (fields: Partial<House>): void =>
    onChange({ ...draft, house: { ...house, ...fields } });
  const number = (
    field: 'mice' | 'points' | 'cheeses' | 'seen_every' | 'quiet_rounds' | 'bonus_paw',
    none?: string,
  ): VNode => (
    <NumberField
      label={words.fields[field]}
      range={HOUSE_RANGES[field === 'bonus_paw' ? 'paws' : field]}
      value={house[field]}
      none={none}
      onChange={(value) => change({ [field]: value })}
    />
  );
  const toggle = (paws: number): void => {
    const others = house.paws.filter((it) => it !== paws);
    change({ paws: others.length < house.paws.length ? others : [...others, paws].sort() });
  };
  return (
    <section class="card stack">
      <h2>{words.numbers}</h2>
      <fieldset>
        <legend>{words.fields.paws}</legend>
        <div class="qc-token-choice">
          {[...new Set([...valuesOf(HOUSE_RANGES.paws), ...house.paws])].map((paws) => (
            <button
              key={paws}
              type="button"
              class="quiet"
              aria-label={tokens.name({ paws })}
              aria-pressed={house.paws.includes(paws)}
              onClick={() => toggle(paws)}
            >
              <Sprite>
                <PawToken paws={paws} faceUp={house.paws.includes(paws)} />
              </Sprite>
            </button>
          ))}
        </div>
      </fieldset>
      <div class="qc-numbers">
        {number('mice')}
        {number('cheeses')}
        {number('points')}
        {number('bonus_paw', words.none)}
        {POWERS.map((power) => (
          <NumberField
            key={power}
            label={words.fields[power]}
            range={HOUSE_RANGES.prices}
            value={house.prices[power]}
            none={words.none}
            onChange={(price) => change({ prices: { ...house.prices, [power]: price } })}
          />
        ))}
        {number('seen_every', words.never)}
        {number('quiet_rounds')}
      </div>
      <div>
        <Check
          name={words.fields.rotations}
          hint={words.rotationsHint}
          checked={house.rotations === true}
          onChange={(rotations) => change({ rotations })}
        />
        {(['schroedinger', 'tunnelling'] as const).map((variant) => (
          <Check
            key={variant}
            name={variants[variant].name}
            hint={variants[variant].description}
            checked={draft[variant]}
            onChange={(on) => onChange({ ...draft, [variant]: on })}
          />
        ))}
      </div>
    </section>
  );
}
