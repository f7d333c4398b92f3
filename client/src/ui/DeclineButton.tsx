// The "no" of a banner in the top bar. On a phone it is a cross, which leaves the question its room.
import type { VNode } from 'preact';
import { Icon } from './Icon';

export function DeclineButton({ label, onClick }: { label: string; onClick(): void }): VNode {
  return (
    <button type="button" class="button decline" aria-label={label} onClick={onClick}>
      <Icon name="cross" />
      <span>{label}</span>
    </button>
  );
}
