// Stands in for a page that needs a player, when the server no longer knows this device's.
import type { ComponentChildren, VNode } from 'preact';
import { me } from '../player/me';
import { text } from '../text';
import { Form } from '../ui/Form';
import { Logo } from '../ui/Logo';
import { myTypedName, NameField } from '../ui/NameField';
import { Page } from './Page';

export function UnlinkedPage({ children }: { children?: ComponentChildren }): VNode {
  const words = text().players.unlinked;
  return (
    <Page title={words.title}>
      <div class="interlude unlinked">
        <Logo />
        <h1>{words.title}</h1>
        <p>{words.why}</p>
        {children}
        <Form class="card" onSubmit={async () => void (await me.add(me.typedName, true))}>
          <NameField name={myTypedName} />
          <button type="submit" class="button primary">
            {words.continue}
          </button>
        </Form>
      </div>
    </Page>
  );
}
