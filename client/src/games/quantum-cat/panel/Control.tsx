// A button of the turn. When it cannot be used it stays in reach, and pressing it says why.
import type { ComponentChildren, VNode } from 'preact';
import type { Hand } from '../hand';

interface Props {
  hand: Hand;
  /** Why it cannot be used now. */
  excuse?: string | null;
  onPress: (event: MouseEvent) => void;
  pressed?: boolean;
  label?: string;
  class?: string;
  children: ComponentChildren;
}

export function Control({
  hand,
  excuse,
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
      aria-disabled={Boolean(excuse)}
      aria-pressed={pressed}
      title={excuse ?? label}
      onClick={(event) => (excuse ? hand.refuse(excuse) : onPress(event))}
    >
      {children}
    </button>
  );
}
