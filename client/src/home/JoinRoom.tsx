// Opens whatever is typed or pasted: a room's code or link, a device link, or another browser's code.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findRoom } from '../net/api';
import { openPastedLink } from '../player/device-link';
import { showPlayerDialog } from '../player/dialogs';
import { isPairingCode, parseCode } from '../routing/room-code';
import { navigate, roomPath } from '../routing/route';
import { text } from '../text';
import { Form } from '../ui/Form';

export function JoinRoom(): VNode {
  const [typed, setTyped] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const words = text().home;

  const join = async (): Promise<void> => {
    setUnreadable(false);
    if (openPastedLink(typed)) return;
    if (isPairingCode(typed)) return showPlayerDialog({ is: 'code', typed });
    const code = parseCode(typed);
    setUnreadable(!code);
    if (!code) return;
    const { room } = await findRoom(code);
    navigate(roomPath(room));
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
