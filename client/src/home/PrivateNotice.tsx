// What a private server's home page says to someone who has neither its key nor an invite.
import type { VNode } from 'preact';
import { giveKey } from '../net/api';
import { withServerKey } from '../new-room/server-key';
import { me } from '../player/me';
import { text } from '../text';
import { Form } from '../ui/Form';

export function PrivateNotice({ onAdmitted }: { onAdmitted: () => void }): VNode {
  const words = text().server;
  const enter = async (): Promise<void> => {
    await withServerKey((key) => me.act((token) => giveKey(token, key)), { needsKey: true });
    onAdmitted();
  };
  return (
    <Form class="device-notice private-notice" onSubmit={enter}>
      <p>
        <b>{words.privateTitle}</b> {words.privateDetail}
      </p>
      <button type="submit" class="button">
        {words.enterKey}
      </button>
    </Form>
  );
}
