// Starts a solitaire on a board that someone wrote out. The server says what is wrong with it.
import '../styles/form.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { translated } from '../../../i18n/language';
import { createAndEnterRoom } from '../../../new-room/create';
import { Form } from '../../../ui/Form';

const words = translated({
  en: {
    label: 'The 36 pieces, row by row from the top',
    help: 'Write each as its number (0 to 35), a dot, and its quarter turns (0 to 3). Spaces, commas and line breaks all work.',
    submit: 'Play this board',
  },
  fr: {
    label: 'Les 36 pièces, rangée par rangée depuis le haut',
    help: 'Pour chacune : son numéro (0 à 35), un point, et ses quarts de tour (0 à 3). Espaces, virgules et retours à la ligne conviennent.',
    submit: 'Jouer ce plateau',
  },
});

export function StartForm(): VNode {
  const [board, setBoard] = useState('');
  return (
    <Form onSubmit={() => createAndEnterRoom({ game: 'boucles', options: { board } })}>
      <label class="field">
        {words().label}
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
      <p class="hint">{words().help}</p>
      <button type="submit" class="button primary">
        {words().submit}
      </button>
    </Form>
  );
}
