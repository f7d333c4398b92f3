// The players on this device: switch to one, add one, or remove one.
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { turnOff } from '../alerts/choice';
import { removePlayer } from '../player/cookie';
import { openPastedLink } from '../player/device-link';
import { type DevicePlayer, players } from '../player/list';
import { me } from '../player/me';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { NameInput } from '../ui/NameField';

interface Props {
  newName?: string;
  onClose: () => void;
}

async function remove({ token, dormant }: DevicePlayer): Promise<void> {
  // Only this token can tell the server that its alerts have ended.
  if (!dormant) await turnOff(token);
  await removePlayer(token);
}

export function PlayersDialog({ newName = '', onClose }: Props): VNode {
  const name = useSignal(newName);
  const [removing, setRemoving] = useState<DevicePlayer[] | null>(null);
  useEffect(() => void me.check(() => true), []);
  const words = text().players;
  const named = players.value.filter((player) => player.name);
  const dormant = players.value.filter((player) => player.dormant);

  const choose = (token: string): void => {
    void me.switchTo(token);
    onClose();
  };
  const add = async (): Promise<void> => {
    if (!openPastedLink(name.value)) await me.add(name.value);
    onClose();
  };
  const removeButton = (label: string, whom: DevicePlayer[]): VNode => (
    <button type="button" class="quiet" aria-label={label} onClick={() => setRemoving(whom)}>
      {words.remove}
    </button>
  );
  return (
    <>
      <Dialog title={words.title} onClose={onClose}>
        <div class="stack">
          <p class="hint">{words.why}</p>
          <ul class="device-players">
            {named.map((player) => (
              <li key={player.token} class="row">
                <button
                  type="button"
                  class="button"
                  aria-pressed={player.token === me.token}
                  onClick={() => choose(player.token)}
                >
                  {player.token === me.token && <Icon name="check" />}
                  <bdi>{player.name}</bdi>
                </button>
                {removeButton(words.removeNamed({ name: player.name }), [player])}
              </li>
            ))}
            {dormant.length > 0 && (
              <li class="row">
                <p class="hint">{words.dormant({ count: dormant.length })}</p>
                {removeButton(words.removeDormant, dormant)}
              </li>
            )}
          </ul>
          <Form onSubmit={add}>
            <NameInput label={words.newName} name={name} />
            <button type="submit" class="button primary">
              {words.add}
            </button>
          </Form>
        </div>
      </Dialog>
      {removing && (
        <Confirm
          question={words.removeQuestion}
          yes={words.remove}
          onYes={() => Promise.all(removing.map(remove))}
          onClose={() => setRemoving(null)}
        >
          {removing[0]?.name
            ? words.removeWarning({ name: removing[0].name })
            : words.removeDormantWarning}
        </Confirm>
      )}
    </>
  );
}
