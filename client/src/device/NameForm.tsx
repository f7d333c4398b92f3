// Renames the current player, or names a first one.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Refused } from '../notices/problem';
import { me } from '../player/me';
import { text } from '../text';
import { Form } from '../ui/Form';
import { myTypedName, NameField } from '../ui/NameField';

export function NameForm(): VNode {
  const [saved, setSaved] = useState<string | null>(null);
  const save = async (): Promise<void> => {
    if (!me.typedName.trim()) throw new Refused({ code: 'bad_name', message: '' });
    await me.rename(me.typedName);
    setSaved(me.name || null);
  };
  return (
    <Form onSubmit={save}>
      <NameField name={myTypedName}>
        <button type="submit" class="button">
          {text().save}
        </button>
      </NameField>
      <p class="hint name-saved" role="status">
        {saved === me.typedName && text().settingsPage.nameSaved}
      </p>
    </Form>
  );
}
