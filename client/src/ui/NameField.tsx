// The fields in which a name is typed.
import './name-field.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { notify } from '../notices/notice';
import { problemOf } from '../notices/problem';
import { showPlayerDialog } from '../player/dialogs';
import { me } from '../player/me';
import { text } from '../text';

interface Props {
  name: { value: string };
  hint?: string;
  /** A button to show beside the field. */
  children?: ComponentChildren;
}

export function NameInput({ label, name, hint, children }: Props & { label: string }): VNode {
  const id = useId();
  return (
    <div class="field name-input">
      <div class="name-label">
        <label for={id}>{label}</label>
        <small id={`${id}-limit`}>{text().nameLimit}</small>
      </div>
      <div class={children ? 'field-row' : undefined}>
        <input
          id={id}
          type="text"
          dir="auto"
          autocomplete="nickname"
          aria-describedby={`${id}-limit`}
          placeholder={hint ?? text().namePlaceholder}
          value={name.value}
          onInput={(event) => {
            name.value = event.currentTarget.value;
          }}
        />
        {children}
      </div>
    </div>
  );
}

/** The current player's name as it is being typed, which every page shares. */
export const myTypedName = {
  get value(): string {
    return me.typedName;
  },
  set value(name: string) {
    me.typedName = name;
  },
};

/** For a page that shows `myTypedName`: reads the name on arrival, and sends it on leaving. */
export function useTypedName(): void {
  useEffect(() => {
    void me.check(({ token }) => token === me.token);
    return () => void me.sendTypedName().catch((error: unknown) => notify(problemOf(error)));
  }, []);
}

/** Typing here renames the current player, so someone else is shown how to be another one. */
export function NameField(props: Props): VNode {
  const words = text().players;
  const isNamed = me.name !== '' && !me.nameIsMadeUp;
  const hasOthers = me.others.length > 0;
  const open = (): void => {
    const typed = props.name.value;
    showPlayerDialog({ is: 'players', newName: typed === me.name ? '' : typed });
  };
  return (
    <div>
      <NameInput label={text().yourName} {...props} />
      {(isNamed || hasOthers) && (
        <p class="hint not-me">
          {isNamed && <bdi>{words.notMe({ name: me.name })}</bdi>}
          <button type="button" class="quiet underlined" onClick={open}>
            {hasOthers ? words.switch : words.add}
          </button>
        </p>
      )}
    </div>
  );
}
