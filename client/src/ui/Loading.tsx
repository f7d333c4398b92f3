// The placeholder shown while a screen loads.
import type { VNode } from 'preact';
import { text } from '../text';
import { Logo } from './Logo';

export function Loading(): VNode {
  return (
    <div class="interlude loading" role="status">
      <Logo />
      <p>{text().loading}</p>
    </div>
  );
}
