// Opens whatever is typed or pasted: a room's or a club's code or link, a device link, or another
// browser's code.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findRoom } from '../net/api';
import { readClub } from '../net/club-api';
import { problemOf } from '../notices/problem';
import { openPastedLink } from '../player/device-link';
import { showPlayerDialog } from '../player/dialogs';
import { isSeatRequestCode, parseCode } from '../routing/room-code';
import { clubPath, navigate, roomPath } from '../routing/route';
import { text } from '../text';
import { Form } from '../ui/Form';

/** A club's code has the same form as a room's. */
async function pathOf(code: string): Promise<string> {
  try {
    return roomPath((await findRoom(code)).room);
  } catch (error) {
    if (problemOf(error).code !== 'unknown_room') throw error;
    const { club } = await readClub(undefined, code).catch(() => Promise.reject(error));
    return clubPath(club);
  }
}

export function JoinRoom(): VNode {
  const [typed, setTyped] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const words = text().home;

  const join = async (): Promise<void> => {
    setUnreadable(false);
    if (openPastedLink(typed)) return;
    if (isSeatRequestCode(typed)) return showPlayerDialog({ is: 'code', typed });
    const code = parseCode(typed);
    setUnreadable(!code);
    if (!code) return;
    navigate(await pathOf(code));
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
