// The settings page: the player's name, devices and data, and this browser's preferences.
import './settings.css';
import type { VNode } from 'preact';
import { NameForm } from '../device/NameForm';
import { UnlinkedNotice } from '../device/Notices';
import { Page } from '../page/Page';
import { Preferences } from '../preferences/Preferences';
import { text } from '../text';
import { useTypedName } from '../ui/NameField';
import { Data } from './Data';
import { Devices } from './Devices';

export function Settings(): VNode {
  useTypedName();
  const words = text().settingsPage;
  return (
    <Page title={text().settings}>
      <UnlinkedNotice />
      <div class="settings">
        <h1>{text().settings}</h1>
        <div class="stack">
          <section class="card stack">
            <h2>{words.you}</h2>
            <NameForm />
          </section>
          <section class="card stack">
            <h2>{words.browser}</h2>
            <Preferences />
          </section>
        </div>
        <div class="stack">
          <Devices />
          <Data />
        </div>
      </div>
    </Page>
  );
}
