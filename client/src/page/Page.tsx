// The layout around every screen: the top bar, and the tab's title and icon.
import { type ComponentChildren, createContext, type VNode } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import { NameForm } from '../device/NameForm';
import { NothingKeptNotice } from '../device/Notices';
import { chooseLanguage, LANGUAGES, language, languageName } from '../i18n/current-language';
import { showPlayerDialog } from '../player/dialogs';
import { me } from '../player/me';
import { isGuestTab } from '../routing/guest-tab';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { Loaded } from '../ui/Loaded';
import { Logo } from '../ui/Logo';
import { Menu, MenuItem } from '../ui/Menu';
import { AboutLink, Footer } from './About';
import { EntryFocus } from './EntryFocus';

const loadPreferences = () => import('../preferences/Preferences');

/** Menu items from a component further out than the one that renders the page. */
export const MenuExtras = createContext<ComponentChildren>(null);

function PlayerMenu(): VNode {
  const { players, linking } = text();
  const hasOthers = me.others.length > 0;
  return (
    <>
      {useContext(MenuExtras)}
      {(me.exists || hasOthers) && (
        <MenuItem icon="people" onClick={() => showPlayerDialog({ is: 'players' })}>
          {hasOthers ? players.switch : players.add}
        </MenuItem>
      )}
      <MenuItem icon="phone" onClick={() => showPlayerDialog({ is: 'link' })}>
        {linking.title}
      </MenuItem>
    </>
  );
}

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
            <PlayerMenu />
            {otherLanguages.map((tag) => (
              <MenuItem key={tag} icon="globe" onClick={() => chooseLanguage(tag)}>
                <span lang={tag}>{languageName(tag)}</span>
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
            {compact && <AboutLink />}
          </Menu>
        </div>
      </header>
      <main tabIndex={-1}>
        {!compact && <NothingKeptNotice />}
        {children}
      </main>
      {!compact && <Footer />}
      <EntryFocus key={title} />
      {adjusting && (
        <Dialog title={words.settings} onClose={() => setAdjusting(false)}>
          <div class="stack">
            {me.exists && <NameForm />}
            <Loaded load={loadPreferences}>{({ Preferences }) => <Preferences />}</Loaded>
          </div>
        </Dialog>
      )}
    </div>
  );
}
