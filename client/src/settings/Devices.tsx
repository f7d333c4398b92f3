// Creates and revokes the private links that sign other devices in as this player.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createLink, readPlayer, revokeLinks } from '../net/api';
import { deviceLinkPath } from '../player/device-link';
import { playerDialog, showPlayerDialog } from '../player/dialogs';
import { me } from '../player/me';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { QrCode } from '../ui/QrCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';

export function Devices(): VNode {
  const [made, setMade] = useState<{ owner: string; token: string } | null>(null);
  const token = made?.owner === me.token ? made.token : null;
  const [links, setLinks] = useState(0);
  const [confirming, setConfirming] = useState(false);
  useEffect(() => {
    me.authorised(readPlayer).then(
      (player) => setLinks(player.links),
      () => setLinks(0),
    );
  }, [token, me.token, playerDialog.value]);
  const words = text().settingsPage;
  const make = (): Promise<void> =>
    me.act(async (owner) => setMade({ owner, token: (await createLink(owner)).token }));
  const revoke = async (): Promise<void> => {
    setLinks((await me.authorised(revokeLinks)).links);
    setMade(null);
  };
  return (
    <section class="card stack">
      <h2>{words.devices}</h2>
      <p class="hint">{words.whyLink}</p>
      {token ? (
        <PrivateLink token={token} />
      ) : (
        <Form onSubmit={make}>
          <button type="submit" class="button">
            <Icon name="link" />
            {words.makeLink}
          </button>
        </Form>
      )}
      {me.exists && (
        <button type="button" class="button" onClick={() => showPlayerDialog({ is: 'code' })}>
          <Icon name="phone" />
          {text().seatRequest.enter}
        </button>
      )}
      {links > 0 && (
        <p class="hint">
          {words.links(links)}{' '}
          <button type="button" class="quiet underlined" onClick={() => setConfirming(true)}>
            {words.revoke}
          </button>
        </p>
      )}
      {confirming && (
        <Confirm
          question={words.revokeQuestion}
          yes={words.revoke}
          onYes={revoke}
          onClose={() => setConfirming(false)}
        >
          {words.revokeWarning}
        </Confirm>
      )}
    </section>
  );
}

function PrivateLink({ token }: { token: string }): VNode {
  const link = useShareLink(deviceLinkPath(token));
  const words = text().settingsPage;
  return (
    <>
      <ShareLink label={words.link} link={link} />
      <div class="stack private-link">
        <QrCode content={link} label={words.qr} />
        <p class="problem">{words.keepSecret}</p>
      </div>
    </>
  );
}
