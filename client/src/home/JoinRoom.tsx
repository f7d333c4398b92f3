// Opens whatever is typed or pasted: the code or the link of a room, a club or another device.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findRoom } from '../net/api';
import { readClub } from '../net/club-api';
import { openLink } from '../net/device-api';
import { problemOf } from '../notices/problem';
import { openPastedLink } from '../player/device-link';
import { showPlayerDialog } from '../player/dialogs';
import { parseCode } from '../routing/room-code';
import { clubPath, navigate, roomPath } from '../routing/route';
import { text } from '../text';
import { Form } from '../ui/Form';

/** The three kinds of code have one form, so each is tried in turn. */
async function open(code: string): Promise<void> {
  try {
    navigate(roomPath((await findRoom(code)).room));
  } catch (error) {
    if (problemOf(error).code !== 'unknown_room') throw error;
    const found = await readClub(undefined, code).catch(() => null);
    if (found) return navigate(clubPath(found.club));
    await openLink({ code }).catch((refusal) => {
      if (!problemOf(refusal).code.startsWith('link_')) throw error;
    });
    showPlayerDialog({ is: 'link', code });
  }
}

export function JoinRoom(): VNode {
  const [typed, setTyped] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const words = text().home;

  const join = async (): Promise<void> => {
    setUnreadable(false);
    if (openPastedLink(typed)) return;
    const code = parseCode(typed);
    setUnreadable(!code);
    if (!code) return;
    await open(code);
  };

  return (
    <Form class="card" onSubmit={join}>
      <h2>{words.invited}</h2>
      <div class="field-row">
        <label class="field">
          {words.codeOrLink}
          <input
            type="text"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            placeholder="XXXX-XXXX-XXXX"
            aria-invalid={unreadable}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {words.join}
        </button>
      </div>
      {unreadable && (
        <p class="problem" role="alert">
          {words.notACode}
        </p>
      )}
    </Form>
  );
}
