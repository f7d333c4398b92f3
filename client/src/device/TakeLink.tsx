// Says whose private link this is, and uses it only at a tap, so that no preview uses it up.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { OpenedLink } from '../generated/protocol';
import { openLink } from '../net/device-api';
import { type Problem, problemOf } from '../notices/problem';
import { addPlayer, dropPlayer, players } from '../player/list';
import { me } from '../player/me';
import { explain, text } from '../text';
import { Form } from '../ui/Form';
import { Loading } from '../ui/Loading';

const held = (): string[] => players.value.map(({ token }) => token);
const takeFocus = (element: HTMLElement | null): void => element?.focus();

/** The new token is stored before it is sent, so that a lost answer loses no seat. */
async function spend(code: string): Promise<void> {
  me.checkRoom();
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  const fresh = [...bytes].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  const others = held();
  addPlayer(fresh, { dormant: true });
  const { name, token } = await openLink({ code, held: others, token: fresh }).catch((error) => {
    if (/link/.test(problemOf(error).code)) dropPlayer(fresh);
    throw error;
  });
  if (token !== fresh) dropPlayer(fresh);
  if (token) me.adopt(token, name);
}

interface Props {
  code: string;
  onDone: () => void;
  onOtherCode: () => void;
}

export function TakeLink({ code, onDone, onOtherCode }: Props): VNode {
  const [found, setFound] = useState<OpenedLink | Problem | null>(null);
  const look = (): void => {
    setFound(null);
    // The cookie may be about to bring this browser's own players back.
    void me
      .refresh()
      .then(() => openLink({ code, held: held() }))
      .catch(problemOf)
      .then(setFound);
  };
  useEffect(look, [code]);
  const words = text().linking;
  if (!found) return <Loading />;
  if ('code' in found) {
    const isDead = /link/.test(found.code);
    return (
      <div class="stack">
        <p role="alert">{explain(found)}</p>
        <button ref={takeFocus} type="button" class="button" onClick={isDead ? onOtherCode : look}>
          {isDead ? words.otherCode : text().retry}
        </button>
      </div>
    );
  }
  const { name, token } = found;
  const take = async (): Promise<void> => {
    if (token) me.adopt(token, name);
    else await spend(code);
    onDone();
  };
  const hasOwn = me.exists && !me.isVisitor;
  return (
    <Form onSubmit={take}>
      <p role="status">{token ? words.alreadyHere({ name }) : words.offer({ name })}</p>
      {!token && hasOwn && <p>{words.bothStay({ name: me.name })}</p>}
      {!token && <p class="hint">{words.onlyYours}</p>}
      <button ref={takeFocus} type="submit" class="button primary">
        {words.playAs({ name })}
      </button>
    </Form>
  );
}
