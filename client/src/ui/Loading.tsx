// What stands in for a screen that is on its way.
import type { VNode } from 'preact';
import { text } from '../i18n/text';
import { Emblem } from './Emblem';

export function Loading(): VNode {
  return (
    <div class="interlude loading" role="status">
      <Emblem />
      <p>{text().loading}</p>
    </div>
  );
}
