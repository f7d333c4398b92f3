// A button for playing a turn. When blocked it stays focusable, and pressing it says why.
import type { ComponentChildren, VNode } from 'preact';
import { Icon, type IconName } from '../../../ui/Icon';
import type { TurnInput } from '../input/turn-input';

interface Props {
  input: TurnInput;
  /** Why it cannot be used now. */
  blocked?: string | false;
  onPress: () => void;
  look?: string;
  icon?: IconName;
  /** Its name, where what it shows does not say enough. */
  label?: string;
  /** A second, smaller line. */
  note?: string | false;
  art?: VNode;
  children?: ComponentChildren;
}

export function Control({ input, blocked, onPress, look = '', ...face }: Props): VNode {
  const { icon, label, note, art, children } = face;
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={label}
      aria-disabled={Boolean(blocked)}
      title={blocked || label}
      onClick={() => (blocked ? input.refuse(blocked) : onPress())}
    >
      {icon && <Icon name={icon} />}
      {art}{' '}
      {children && (
        <span>
          {children} {note && <small>{note}</small>}
        </span>
      )}
    </button>
  );
}
