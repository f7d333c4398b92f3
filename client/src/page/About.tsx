// The link to the operator's legal and privacy notice, which the server names in the page's head.
import type { VNode } from 'preact';
import { text } from '../text';
import { Icon } from '../ui/Icon';

const url = document.querySelector<HTMLLinkElement>('link[rel="privacy-policy"]')?.href;

/** It opens a tab of its own, so that a game goes on. */
export function AboutLink(): VNode | null {
  return url ? (
    <a class="quiet" href={url} target="_blank" rel="noreferrer">
      <Icon name="help" />
      {text().about}
    </a>
  ) : null;
}

export function Footer(): VNode | null {
  return url ? (
    <footer>
      <AboutLink />
    </footer>
  ) : null;
}
