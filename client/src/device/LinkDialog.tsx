// Linking two devices, from either: the one that plays makes a private link, and the other takes it.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ownRooms } from '../net/api';
import { codeInLink } from '../player/device-link';
import type { WantedSeat } from '../player/dialogs';
import type { DevicePlayer } from '../player/list';
import { me } from '../player/me';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { GiveLink } from './GiveLink';
import { TakeLink } from './TakeLink';

interface Props {
  code?: string;
  wanted?: WantedSeat;
  onClose: () => void;
}

/** The device's other players who have the seat, and so need no link. */
function Holders({ room, seat, onClose }: WantedSeat & Pick<Props, 'onClose'>): VNode {
  const [holders, setHolders] = useState<DevicePlayer[]>([]);
  useEffect(() => {
    const ifHolder = async (player: DevicePlayer): Promise<DevicePlayer[]> => {
      const card = (await ownRooms(player.token)).rooms.find((it) => it.room === room);
      return card?.seats.some((it) => it.you && (!seat || it.seat === seat)) ? [player] : [];
    };
    const asked = me.others.map((player) => ifHolder(player).catch(() => []));
    void Promise.all(asked).then((found) => setHolders(found.flat()));
  }, [room, seat]);
  const playAs = (token: string, name: string): void => {
    me.adopt(token, name);
    onClose();
  };
  return (
    <>
      {holders.map(({ token, name }) => (
        <button
          key={token}
          type="button"
          class="button primary"
          onClick={() => playAs(token, name)}
        >
          {text().linking.playAs({ name })}
        </button>
      ))}
    </>
  );
}

export function LinkDialog({ wanted, onClose, ...props }: Props): VNode {
  const [code, setCode] = useState(props.code);
  const [typed, setTyped] = useState('');
  const words = text().linking;
  const canGive = me.exists && !wanted;
  if (code) {
    return (
      <Dialog title={words.title} onClose={onClose}>
        <TakeLink code={code} onDone={onClose} onOtherCode={() => setCode(undefined)} />
      </Dialog>
    );
  }
  return (
    <Dialog title={words.title} onClose={onClose}>
      <div class="stack linking">
        {wanted && <Holders {...wanted} onClose={onClose} />}
        {canGive && <GiveLink key={me.token} />}
        <Form onSubmit={async () => setCode(codeInLink(typed) ?? typed)}>
          <h3>{words.take}</h3>
          <p class="hint">{words.whereFrom}</p>
          <div class="field-row">
            <label class="field">
              {words.codeOrLink}
              <input
                type="text"
                required
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
                placeholder="XXXX-XXXX-XXXX"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="button">
              {text().host.proceed}
            </button>
          </div>
          {wanted && <p class="hint">{words.whichBrowser}</p>}
          {!canGive && <p class="hint">{words.allLost}</p>}
        </Form>
      </div>
    </Dialog>
  );
}
