// Where a player types the code that their other browser shows, to let it play as them.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { approveSeatRequest } from '../net/api';
import { openPastedLink } from '../player/device-link';
import { me } from '../player/me';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';

interface Props {
  typed?: string;
  onClose: () => void;
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

export function CodeDialog({ typed = '', onClose }: Props): VNode {
  const [code, setCode] = useState(typed);
  const [linked, setLinked] = useState(false);
  const words = text().seatRequest;
  const approve = async (): Promise<void> => {
    if (openPastedLink(code)) return onClose();
    await me.authorised((token) => approveSeatRequest(token, code));
    setLinked(true);
  };
  if (linked || !me.exists) {
    return (
      <Dialog title={linked ? words.linkedTitle : words.enter} onClose={onClose}>
        <div class="stack">
          <p role="alert">{linked ? words.linked(me.name) : words.noPlayerHere}</p>
          <button ref={takeFocus} type="button" class="button primary" onClick={onClose}>
            {text().host.proceed}
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={words.enter} onClose={onClose}>
      <Form onSubmit={approve}>
        <p class="hint">{words.whereFrom}</p>
        <label class="field">
          {words.code}
          <input
            type="text"
            required
            autofocus
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            placeholder="XXXX-XXXX"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
        </label>
        <p class="problem">{words.warning(me.name)}</p>
        <button type="submit" class="button primary">
          {words.approve}
        </button>
      </Form>
    </Dialog>
  );
}
