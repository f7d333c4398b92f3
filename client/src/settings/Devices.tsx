// Makes and revokes the private links that carry a player to other devices.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { createLink, readPlayer, revokeLinks } from '../net/api';
import { deviceLinkPath } from '../player/device-link';
import { me } from '../player/me';
import { Confirm } from '../ui/Confirm';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { QrCode } from '../ui/QrCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';
import { words } from './words';

export function Devices(): VNode {
  const [token, setToken] = useState<string | null>(null);
  const [links, setLinks] = useState(0);
  const [confirming, setConfirming] = useState(false);
  useEffect(() => {
    if (me.exists)
      me.authorised(readPlayer).then(
        (player) => setLinks(player.links),
        () => null,
      );
  }, [token]);
  const say = words();
  const make = async (): Promise<void> => setToken((await me.authorised(createLink)).token);
  const revoke = async (): Promise<void> => {
    setLinks((await me.authorised(revokeLinks)).links);
    setToken(null);
  };
  return (
    <section class="card stack">
      <h2>{say.devices}</h2>
      <p class="hint">{say.whyLink}</p>
      {token ? (
        <PrivateLink token={token} />
      ) : (
        <Form onSubmit={make}>
          <button type="submit" class="button">
            <Icon name="link" />
            {say.makeLink}
          </button>
        </Form>
      )}
      {links > 0 && (
        <p class="hint">
          {say.links(links)}{' '}
          <button type="button" class="quiet underlined" onClick={() => setConfirming(true)}>
            {say.revoke}
          </button>
        </p>
      )}
      {confirming && (
        <Confirm
          question={say.revokeQuestion}
          yes={say.revoke}
          onYes={revoke}
          onClose={() => setConfirming(false)}
        >
          {say.revokeWarning}
        </Confirm>
      )}
    </section>
  );
}

function PrivateLink({ token }: { token: string }): VNode {
  const link = useShareLink(deviceLinkPath(token));
  const say = words();
  return (
    <>
      <ShareLink label={say.link} link={link} />
      <div class="stack private-link">
        <QrCode content={link} label={say.qr} />
        <p class="problem">{say.keepSecret}</p>
      </div>
    </>
  );
}
