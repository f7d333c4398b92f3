// Lists the player's devices and unused links, and removes any of them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useDevices } from '../device/list';
import { timeAgo } from '../i18n/format';
import { removeDevice } from '../net/device-api';
import { showPlayerDialog } from '../player/dialogs';
import { me } from '../player/me';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Icon } from '../ui/Icon';

const HOUR_MS = 3_600_000;

interface Row {
  id: string;
  name: string;
  detail: string;
  /** Absent for this device, which the list of players removes. */
  warning?: string;
}

export function Devices(): VNode {
  const [removed, setRemoved] = useState<string[]>([]);
  const [asked, ask] = useState<Row | null>(null);
  // This device's row is there from the start, so that the buttons below it stay put.
  const own = me.exists ? [{ id: '', label: '…', current: true, seen_ms_ago: null }] : [];
  const { devices = own, links = [] } = useDevices(null) ?? {};
  const words = text().settingsPage;
  const seen = (ago: number | null): string =>
    ago === null ? words.notSeen : words.seen({ when: timeAgo(ago) });
  const rows: Row[] = [
    ...devices.map(({ id, label, current, seen_ms_ago }) => ({
      id,
      name: label || words.someDevice,
      detail: current ? words.thisDevice : seen(seen_ms_ago),
      warning: current ? undefined : words.removeWarning,
    })),
    ...links.map(({ id, expires_in_ms }) => ({
      id,
      name: words.unusedLink,
      detail: words.lapsesIn({ hours: Math.ceil(expires_in_ms / HOUR_MS) }),
      warning: words.revokeWarning,
    })),
  ].filter(({ id }) => !removed.includes(id));
  const remove = async ({ id }: Row): Promise<void> => {
    await me.authorised((token) => removeDevice(token, id));
    setRemoved([...removed, id]);
  };
  return (
    <section class="card stack">
      <h2>{words.devices}</h2>
      <p class="hint">{words.noAccount}</p>
      {rows.length > 0 && (
        <ul class="devices">
          {rows.map((row) => (
            <li key={row.id} class="row">
              <span class="row-text">
                <b>{row.name}</b> <small>{row.detail}</small>
              </span>
              {row.warning && (
                <button
                  type="button"
                  class="quiet"
                  aria-label={text().players.removeNamed({ name: row.name })}
                  onClick={() => ask(row)}
                >
                  {text().players.remove}
                </button>
              )}
            </li>
          ))}
        </ul>
      )}
      <button type="button" class="button" onClick={() => showPlayerDialog({ is: 'link' })}>
        <Icon name="phone" />
        {text().linking.title}
      </button>
      {asked && (
        <Confirm
          question={words.removeQuestion({ name: asked.name })}
          yes={text().players.remove}
          onYes={() => remove(asked)}
          onClose={() => ask(null)}
        >
          {asked.warning}
        </Confirm>
      )}
    </section>
  );
}
