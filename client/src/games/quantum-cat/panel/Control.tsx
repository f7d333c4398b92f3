// A button for playing a turn. When blocked it stays focusable, and pressing it says why.
import type { ComponentChildren, VNode } from 'preact';
import type { TurnInput } from '../input/turn-input';

interface Props {
  input: TurnInput;
  /** Why it cannot be used now. */
  blockedReason?: string | null;
  onPress: () => void;
  pressed?: boolean;
  label?: string;
  class?: string;
  children: ComponentChildren;
}

export function Control({
  input,
  blockedReason,
  onPress,
  pressed,
  label,
  class: className = 'button',
  children,
}: Props): VNode {
  return (
    <button
      type="button"
      class={className}
      aria-label={label}
      aria-disabled={Boolean(blockedReason)}
      aria-pressed={pressed}
      title={blockedReason ?? label}
      onClick={() => {
        if (blockedReason) input.refuse(blockedReason);
        else onPress();
      }}
    >
      {children}
    </button>
  );
}
