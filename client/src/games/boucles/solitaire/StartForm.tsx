// Starts a solitaire on a board that someone wrote out. The server says what is wrong with it.
import '../styles/form.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StartFormProps } from '../../../game-kit/contract';
import { Form } from '../../../ui/Form';
import { gameText } from '../text';

export function StartForm({ createRoom }: StartFormProps): VNode {
  const [board, setBoard] = useState('');
  return (
    <Form onSubmit={() => createRoom({ game: 'boucles', options: { board } })}>
      <label class="field">
        {gameText().startForm.label}
        <textarea
          class="bc-written"
          rows={6}
          required
          spellcheck={false}
          placeholder="15.2 4.1 30.1 20.0 26.3 2.2 …"
          value={board}
          onInput={(event) => setBoard(event.currentTarget.value)}
        />
      </label>
      <p class="hint">{gameText().startForm.help}</p>
      <button type="submit" class="button primary">
        {gameText().startForm.submit}
      </button>
    </Form>
  );
}
