// Deletes the current player from the server and from this device.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eraseRecord, recordKeys, SETTINGS_KEY } from '../browser/storage';
import { deletePlayer, knownServer, serverInfo } from '../net/api';
import { removePlayer } from '../player/cookie';
import { dropPlayer, isPlayerRecord } from '../player/list';
import { me } from '../player/me';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';

async function deleteMe(token: string): Promise<void> {
  await deletePlayer(token);
  // The deletion has happened. If the cookie keeps the token, it stands for nobody.
  await removePlayer(token).catch(() => dropPlayer(token));
  // The device's other players keep their tokens, since their data is still on the server.
  for (const key of recordKeys('tablee.')) {
    if (key !== SETTINGS_KEY && !isPlayerRecord(key)) eraseRecord(key);
  }
}

export function Data(): VNode {
  /** The token of the player whom the open question is about. */
  const [asked, ask] = useState<string | null>(null);
  const [erased, setErased] = useState(false);
  const words = text().settingsPage;
  const erase = async (): Promise<void> => {
    await me.authorised(deleteMe);
    setErased(true);
    document.querySelector<HTMLElement>('main')?.focus({ preventScroll: true });
  };
  useEffect(() => void serverInfo(), []);
  const days = knownServer.value?.backups_kept;
  const inBackups = days ? words.inBackups(days) : words.inOwnBackups;
  const nobody = erased ? words.erased : words.nothingToErase;
  return (
    <section class="card stack">
      <h2>{words.data}</h2>
      <p class="hint">
        {words.whatIsKept} {inBackups}
      </p>
      {me.exists && (
        <button type="button" class="button" onClick={() => ask(me.token)}>
          {words.erase}
        </button>
      )}
      <p role="status">{!me.exists && nobody}</p>
      {asked && (asked === me.token || me.isUnlinked) && (
        <Confirm
          question={words.eraseQuestion}
          yes={words.erase}
          onYes={erase}
          onClose={() => ask(null)}
        >
          {words.eraseWarning} {days ? inBackups : ''}
        </Confirm>
      )}
    </section>
  );
}
