// Makes a private link for another device, and shows it until it is used.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PrivateLink } from '../generated/protocol';
import { createLink } from '../net/device-api';
import { deviceLinkPath } from '../player/device-link';
import { me } from '../player/me';
import { text } from '../text';
import { Form } from '../ui/Form';
import { Icon } from '../ui/Icon';
import { ScanCode } from '../ui/ScanCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';
import { useDevices } from './list';

export function GiveLink(): VNode {
  const [made, setMade] = useState<PrivateLink | null>(null);
  const link = useShareLink(deviceLinkPath(made?.code ?? ''));
  const hasEnded = useDevices(made)?.links.every(({ id }) => id !== made?.id);
  const words = text().linking;
  return (
    <section class="stack">
      <h3>{words.give({ name: me.name })}</h3>
      <p class={made && !hasEnded ? 'problem' : 'hint'} role="status">
        {made ? (hasEnded ? words.ended : words.keepSecret) : words.whyLink}
      </p>
      {made && !hasEnded ? (
        <>
          <ShareLink label={words.link} link={link} />
          <ScanCode title={words.code} code={made.code} link={link} qrLabel={words.qr} />
        </>
      ) : (
        <Form onSubmit={async () => setMade(await me.act(createLink))}>
          <button type="submit" class="button primary">
            <Icon name="link" />
            {words.make}
          </button>
        </Form>
      )}
    </section>
  );
}
