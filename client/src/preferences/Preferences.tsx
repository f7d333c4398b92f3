// The choices that belong to this browser: language, theme, sound, notifications and alerts.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { AlertSwitch } from '../alerts/AlertSwitch';
import { permission, recheckPermission } from '../alerts/obstacles';
import { canNotify } from '../alerts/worker';
import { chooseLanguage, LANGUAGES, language, languageName } from '../i18n/current-language';
import { text } from '../text';
import { Check, Choice } from '../ui/Choice';
import { chooseSound, sound } from './sound';
import { theme } from './theme';
import { notifications } from './turn-alerts';

export function Preferences(): VNode {
  const [refusals, setRefusals] = useState(0);
  const words = text().settingsPage;
  const setNotifications = async (on: boolean): Promise<void> => {
    const granted = on && (await Notification.requestPermission()) === 'granted';
    recheckPermission();
    notifications.choose(granted);
    setRefusals(on && !granted ? refusals + 1 : 0);
  };
  const possible = refusals > 0 ? 'blocked' : 'usual';
  return (
    <div class="stack">
      <Choice
        legend={words.language}
        choices={LANGUAGES}
        value={language.value}
        label={languageName}
        onChange={chooseLanguage}
      />
      <Choice
        legend={words.theme}
        choices={theme.choices}
        value={theme.value}
        label={(each) => words.themes[each]}
        onChange={theme.choose}
      />
      <fieldset>
        <legend>{words.whenYourTurn}</legend>
        <Check {...words.sound} checked={sound.value} onChange={chooseSound} />
        <Check
          name={words.notify}
          hint={words.notifyHints[canNotify() ? possible : 'impossible']}
          disabled={!canNotify()}
          checked={notifications.value && permission() === 'granted'}
          onChange={setNotifications}
        />
      </fieldset>
      <AlertSwitch />
    </div>
  );
}
