// Asks for the server's key, when a room is waiting on it.
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { keyQuestion } from './key';
import { hostWords } from './words';

export function KeyPrompt(): VNode | null {
  const field = useRef<HTMLInputElement>(null);
  const question = keyQuestion.value;
  if (!question) return null;
  const words = hostWords();
  return (
    <Dialog title={words.keyTitle} onClose={() => question.answer(null)}>
      <Form onSubmit={async () => question.answer(field.current?.value.trim() ?? null)}>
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
        {question.afterWrongKey && (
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
