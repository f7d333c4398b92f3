// The dialog that asks for the server's key when creating a room needs it.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { keyRequest } from './server-key';

export function KeyPrompt(): VNode | null {
  const field = useRef<HTMLInputElement>(null);
  const pending = keyRequest.value;
  if (!pending) return null;
  const words = text().host;
  return (
    <Dialog title={words.keyTitle} onClose={() => pending.resolve(null)}>
      <Form onSubmit={async () => pending.resolve(field.current?.value.trim() ?? null)}>
        <p class="hint">{words.keyHint}</p>
        <label class="field">
          {words.key}
          <input
            ref={field}
            type="text"
            required
            autofocus
            autocomplete="off"
            autocapitalize="none"
            spellcheck={false}
          />
        </label>
        {pending.afterWrongKey && (
          <p class="problem" role="alert">
            {words.wrongKey}
          </p>
        )}
        <button type="submit" class="button primary">
          {words.proceed}
        </button>
      </Form>
    </Dialog>
  );
}
