// Opens a room from a typed code or a pasted link.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { findRoom } from '../net/api';
import { me } from '../player/me';
import { parseCode } from '../routing/room-code';
import { navigate, roomPath } from '../routing/route';
import { text } from '../text';
import { Form } from '../ui/Form';

export function JoinRoom({ name }: { name: Signal<string> }): VNode {
  const [typed, setTyped] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const words = text().home;

  const join = async (): Promise<void> => {
    const code = parseCode(typed);
    setUnreadable(!code);
    if (!code) return;
    const { room } = await findRoom(code);
    await me.rename(name.value);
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
