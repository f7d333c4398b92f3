// The ladder's rungs, each with its result, to play any of them.
import '../styles/ladder.css';
import type { VNode } from 'preact';
import type { StartFormProps } from '../../../game-kit/contract';
import { Form } from '../../../ui/Form';
import { gameText } from '../text';
import { nextRung, RUNGS, resultOn } from './rungs';

export function StartForm({ createRoom }: StartFormProps): VNode {
  const { ladder } = gameText();
  const play = (button: HTMLElement | null): Promise<void> =>
    createRoom({ game: 'boucles', options: RUNGS[Number(button?.dataset.rung)]?.options });
  return (
    <Form class="bc-ladder" onSubmit={play}>
      <p class="hint">{ladder.help}</p>
      {RUNGS.map((rung, index) => {
        const result = resultOn(rung);
        return (
          <button
            key={rung.name}
            type="submit"
            class={rung === nextRung() ? 'button primary' : 'button'}
            data-rung={index}
          >
            {ladder.rungs[rung.name]}
            {result && (
              <span role="img" aria-label={ladder[result]}>
                {result === 'star' ? '★' : '✓'}
              </span>
            )}
          </button>
        );
      })}
    </Form>
  );
}
