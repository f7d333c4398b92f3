// Lets the host change the game, its options and the clock before play starts.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoomFrame } from '../generated/protocol';
import { useMatchFields } from '../new-room/MatchFields';
import type { RoomStore } from '../room/store';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';

interface Props {
  store: RoomStore;
  room: RoomFrame;
}

export function Configure(props: Props): VNode {
  const [open, setOpen] = useState(false);
  const { configure } = text().host;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="sliders" />
        {configure}
      </button>
      {open && (
        <Dialog title={configure} onClose={() => setOpen(false)}>
          <Fields {...props} onDone={() => setOpen(false)} />
        </Dialog>
      )}
    </>
  );
}

function Fields({ store, room, onDone }: Props & { onDone: () => void }): VNode {
  const { fields, match } = useMatchFields(room);
  const save = async (): Promise<void> => {
    const sent = store.command({ type: 'configure', ...match });
    if (sent) onDone();
  };
  return (
    <Form onSubmit={save}>
      <div class="stack long-fields">{fields}</div>
      <button type="submit" class="button primary">
        {text().save}
      </button>
    </Form>
  );
}
