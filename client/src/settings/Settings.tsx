// The settings page: the player's name, devices and data, and this browser's preferences.
import './settings.css';
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { eraseRecords, SETTINGS_KEY } from '../browser/storage';
import { deletePlayer } from '../net/api';
import { Page } from '../page/Page';
import { offeredToken } from '../player/device-link';
import { IDENTITY_KEYS, me } from '../player/me';
import { Preferences } from '../preferences/Preferences';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Form } from '../ui/Form';
import { NameField } from '../ui/NameField';
import { AcceptDeviceLink } from './AcceptDeviceLink';
import { Devices } from './Devices';

export function Settings(): VNode {
  const [erasures, setErasures] = useState(0);
  const token = offeredToken.value;
  if (token) return <AcceptDeviceLink key={token} token={token} />;
  const words = text().settingsPage;
  return (
    <Page title={text().settings}>
      <div class="settings">
        <h1>{text().settings}</h1>
        <div class="stack">
          <Name key={erasures} />
          <section class="card stack">
            <h2>{words.browser}</h2>
            <Preferences />
          </section>
        </div>
        <div class="stack">
          <Devices key={erasures} />
          <Data erased={erasures > 0} onErased={() => setErasures(erasures + 1)} />
        </div>
      </div>
    </Page>
  );
}

function Name(): VNode {
  const name = useSignal(me.name);
  const [saved, setSaved] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    await me.rename(name.value);
    name.value = me.name;
    setSaved(me.name || null);
  };
  return (
    <Form class="card" onSubmit={save}>
      <h2>{text().settingsPage.you}</h2>
      <div class="field-row">
        <NameField name={name} />
        <button type="submit" class="button">
          {text().save}
        </button>
      </div>
      <p class="hint" role="status">
        {saved === name.value && text().settingsPage.nameSaved}
      </p>
    </Form>
  );
}

function Data({ erased, onErased }: { erased: boolean; onErased: () => void }): VNode {
  const [confirming, setConfirming] = useState(false);
  const words = text().settingsPage;
  const erase = async (): Promise<void> => {
    if (me.exists) await me.authorised(deletePlayer);
    // This browser's other player keeps their token, since their data is still on the server.
    eraseRecords([SETTINGS_KEY, ...IDENTITY_KEYS.filter((key) => key !== me.key)]);
    onErased();
  };
  return (
    <section class="card stack">
      <h2>{words.data}</h2>
      <p class="hint">{words.whatIsKept}</p>
      <button type="button" class="button" onClick={() => setConfirming(true)}>
        {words.erase}
      </button>
      <p role="status">{erased && words.erased}</p>
      {confirming && (
        <Confirm
          question={words.eraseQuestion}
          yes={words.erase}
          onYes={erase}
          onClose={() => setConfirming(false)}
        >
          {words.eraseWarning}
        </Confirm>
      )}
    </section>
  );
}
