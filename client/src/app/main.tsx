// Starts the client.
import { effect } from '@preact/signals';
import { render } from 'preact';
import { isReloading } from '../browser/password-in-address';
import '../player/device-link';
import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/home.css';
import '../styles/room.css';
import '../styles/badge.css';
import '../styles/top-bar.css';
import '../styles/lists.css';
import '../styles/chat.css';
import { watchAlerts } from '../alerts/choice';
import { followTaps } from '../alerts/taps';
import { watchLooking } from '../browser/looking';
import { surviveTranslators } from '../browser/translator';
import { gameErrors } from '../games/registry';
import { followLanguage, language, loadText } from '../i18n/current-language';
import { watchPlayers } from '../player/me';
import { isDark } from '../preferences/theme';
import { setGameErrors } from '../text';
import { App } from './App';

setGameErrors(gameErrors);

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dataset.theme = isDark.value ? 'dark' : 'light';
});

function start(root: HTMLElement): void {
  watchLooking();
  followTaps();
  watchPlayers();
  watchAlerts();
  addEventListener('storage', followLanguage);
  render(<App />, root);
  surviveTranslators(root);
}

const root = document.getElementById('app');
if (root && !isReloading) void loadText().then(() => start(root));
