// Asks before doing what cannot be undone.
import type { ComponentChildren, VNode } from 'preact';
import { text } from '../text';
import { Dialog } from './Dialog';
import { Form } from './Form';

interface Props {
  question: string;
  yes: string;
  no?: string;
  /** The dialog closes once this has succeeded. */
  onYes: () => unknown;
  onClose: () => void;
  children: ComponentChildren;
}

export function Confirm({ question, yes, no, onYes, onClose, children }: Props): VNode {
  const confirm = async (): Promise<void> => {
    await onYes();
    onClose();
  };
  return (
    <Dialog title={question} onClose={onClose}>
      <Form onSubmit={confirm}>
        <p>{children}</p>
        <div class="choices">
          <button type="button" class="button" onClick={onClose}>
            {no ?? text().cancel}
          </button>
          <button type="submit" class="button primary">
            {yes}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
