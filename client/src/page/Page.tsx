// The layout around every screen: the top bar, and the tab's title and icon.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chooseLanguage, language } from '../i18n/current-language';
import { LANGUAGE_NAMES, LANGUAGES } from '../i18n/languages';
import { isGuestTab } from '../routing/guest-tab';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { Logo } from '../ui/Logo';
import { Menu, MenuItem } from '../ui/Menu';

const loadPreferences = () => import('../preferences/Preferences');

interface Props {
  title?: string;
  /** It is this player's turn in a game. The tab's title and icon then say so. */
  yourTurn?: boolean;
  /** Shrinks the top bar and margins, to leave more space for a board. */
  compact?: boolean;
  /** A banner such as a draw offer. On a narrow screen it covers the top bar. */
  offer?: ComponentChildren;
  tools?: ComponentChildren;
  menu?: ComponentChildren;
  children: ComponentChildren;
}

export function Page({ title, yourTurn, compact, offer, tools, menu, children }: Props): VNode {
  const [adjusting, setAdjusting] = useState(false);
  const words = text();
  const tab = [yourTurn && words.room.yourTurn, title, 'Tablée'].filter(Boolean).join(' · ');
  useEffect(() => {
    document.title = tab;
    const icon = yourTurn ? 'favicon-turn.svg' : 'favicon.svg';
    const link = document.querySelector('link[rel="icon"]');
    if (!link?.getAttribute('href')?.endsWith(icon)) link?.setAttribute('href', icon);
  }, [tab, yourTurn]);
  const otherLanguages = LANGUAGES.filter((tag) => tag !== language.value);
  return (
    <div class={compact ? 'page compact' : 'page'}>
      <header class="top-bar">
        <Link to="" class="brand">
          <Logo />
          Tablée
        </Link>
        {isGuestTab && <span class="tag guest">{words.guestTab}</span>}
        <div class="offer-slot" aria-live="polite">
          {offer}
        </div>
        <div class="tools">
          {tools}
          <Menu>
            {menu}
            {otherLanguages.map((tag) => (
              <MenuItem key={tag} icon="globe" onClick={() => chooseLanguage(tag)}>
                <span lang={tag}>{LANGUAGE_NAMES[tag]}</span>
              </MenuItem>
            ))}
            {compact ? (
              <MenuItem icon="sliders" onClick={() => setAdjusting(true)}>
                {words.settings}
              </MenuItem>
            ) : (
              <Link to="settings" class="quiet">
                <Icon name="sliders" />
                {words.settings}
              </Link>
            )}
          </Menu>
        </div>
      </header>
      <main>{children}</main>
      {adjusting && (
        <Dialog title={words.settings} onClose={() => setAdjusting(false)}>
          <Loaded load={loadPreferences}>{({ Preferences }) => <Preferences />}</Loaded>
        </Dialog>
      )}
    </div>
  );
}
