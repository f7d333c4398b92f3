// What stands in for a screen that is on its way.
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
