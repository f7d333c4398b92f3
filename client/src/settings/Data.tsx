// Deletes the current player from the server and from this device.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { knownServer, serverInfo } from '../net/api';
import { me } from '../player/me';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';

export function Data(): VNode {
  /** The player whom the open question is about. */
  const [asked, ask] = useState<{ token: string; name: string } | null>(null);
  const [erased, setErased] = useState(false);
  const words = text().settingsPage;
  const erase = async (): Promise<void> => {
    await me.erase();
    setErased(true);
    document.querySelector<HTMLElement>('main')?.focus({ preventScroll: true });
  };
  useEffect(() => void serverInfo(), []);
  const days = knownServer.value?.backups_kept;
  const inBackups = days ? words.inBackups({ days }) : words.inOwnBackups;
  const nobody = erased ? words.erased : words.nothingToErase;
  return (
    <section class="card stack">
      <h2>{words.data}</h2>
      <p class="hint">
        {words.whatIsKept} {inBackups}
      </p>
      {me.exists && (
        <button
          type="button"
          class="button"
          // A player who has just come back from the cookie cannot be named yet.
          disabled={!me.name}
          onClick={() => ask({ token: me.token, name: me.name })}
        >
          {words.erase}
        </button>
      )}
      <p role="status">{!me.exists && nobody}</p>
      {asked && (asked.token === me.token || me.isUnlinked) && (
        <Confirm
          question={words.eraseQuestion({ name: asked.name })}
          yes={words.erase}
          onYes={erase}
          onClose={() => ask(null)}
        >
          {words.eraseWarning} {days ? inBackups : ''} {me.others.length > 0 && words.othersKeep}
        </Confirm>
      )}
    </section>
  );
}
