// The frame around every screen: the top bar and the tab's title.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { chooseLanguage, language } from '../i18n/language';
import { text } from '../i18n/text';
import { isGuestTab } from '../player/me';
import { Emblem } from './Emblem';
import { Link } from './Link';

interface Props {
  title?: string;
  /** Gives all the room that it can to a board. */
  compact?: boolean;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, compact, tools, children }: Props): VNode {
  useEffect(() => {
    document.title = title ? `${title} · Tablée` : 'Tablée';
  }, [title]);
  const other = language.value === 'en' ? 'fr' : 'en';
  return (
    <div class={compact ? 'page compact' : 'page'}>
      <header class="top-bar">
        <Link to="" class="brand">
          <Emblem />
          Tablée
        </Link>
        {isGuestTab && <span class="tag guest">{text().guestTab}</span>}
        <div class="tools">
          {tools}
          <button type="button" class="quiet" lang={other} onClick={() => chooseLanguage(other)}>
            {text().otherLanguage}
          </button>
        </div>
      </header>
      <main>{children}</main>
    </div>
  );
}
