// The choices that belong to this browser: language, theme, sound and notifications.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { chooseLanguage, LANGUAGES, language } from '../i18n/language';
import { words } from '../settings/words';
import { Check, Choice } from '../ui/Choice';
import { theme } from './theme';
import { canNotify, chime, notifications, sound } from './turn-alerts';

const LANGUAGE_NAMES = { en: 'English', fr: 'Français' };

export function Preferences(): VNode {
  const [refusals, setRefusals] = useState(0);
  const say = words();
  const setSound = (on: boolean): void => {
    sound.choose(on);
    if (on) chime();
  };
  const setNotifications = async (on: boolean): Promise<void> => {
    const granted = on && (await Notification.requestPermission()) === 'granted';
    notifications.choose(granted);
    setRefusals(on && !granted ? refusals + 1 : 0);
  };
  const possible = refusals > 0 ? 'blocked' : 'usual';
  return (
    <div class="stack">
      <Choice
        legend={say.language}
        choices={LANGUAGES}
        value={language.value}
        label={(each) => LANGUAGE_NAMES[each]}
        onChange={chooseLanguage}
      />
      <Choice
        legend={say.theme}
        choices={theme.choices}
        value={theme.value}
        label={(each) => say.themes[each]}
        onChange={theme.choose}
      />
      <fieldset>
        <legend>{say.whenYourTurn}</legend>
        <Check {...say.sound} checked={sound.value} onChange={setSound} />
        <Check
          name={say.notify}
          hint={say.notifyHints[canNotify ? possible : 'impossible']}
          disabled={!canNotify}
          checked={canNotify && notifications.value && Notification.permission === 'granted'}
          onChange={setNotifications}
        />
      </fieldset>
    </div>
  );
}
