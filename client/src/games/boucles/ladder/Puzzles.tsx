// The solitaire's ways to play: the ladder's rungs, each with its result, and other boards.
import '../styles/ladder.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { StartFormProps } from '../../../game-kit/contract';
import { ownRooms } from '../../../net/api';
import { rungResults } from '../../../player/ladder';
import { me } from '../../../player/me';
import { navigate, roomPath } from '../../../routing/route';
import { text } from '../../../text';
import { Form } from '../../../ui/Form';
import { Link } from '../../../ui/Link';
import { nextRung, RUNGS, type Rung, rungOf } from '../solitaire/rungs';
import { gameText, summaryText } from '../text';
import { OwnBoard } from './OwnBoard';

async function roomUnderWay(rung: Rung): Promise<string | undefined> {
  const rooms = await me.read(async (token) => (token ? (await ownRooms(token)).rooms : []));
  return rooms.find(
    ({ game, phase, options }) =>
      game === 'boucles' && phase === 'playing' && rungOf(options) === rung,
  )?.room;
}

export function StartForm({ createRoom }: StartFormProps): VNode {
  const [isLayingOut, layOut] = useState(false);
  const { ladder } = gameText();
  const { rungs, starts } = summaryText();
  const results = rungResults('boucles');
  const play = async (button: HTMLElement | null): Promise<void> => {
    const rung = RUNGS.find(({ name }) => name === button?.dataset.rung);
    const room = rung && (await roomUnderWay(rung));
    if (room) navigate(roomPath(room));
    else await createRoom({ game: 'boucles', options: rung?.options ?? { board: 'random' } });
  };
  if (isLayingOut) return <OwnBoard createRoom={createRoom} />;
  return (
    <Form class="bc-ladder" onSubmit={play}>
      {RUNGS.map((rung) => {
        const result = results[rung.name];
        return (
          <button
            key={rung.name}
            type="submit"
            class={rung === nextRung() ? 'button primary' : 'button'}
            data-rung={rung.name}
          >
            {rungs[rung.name]}
            {result && (
              <span role="img" aria-label={ladder[result]}>
                {result === 'star' ? '★' : '✓'}
              </span>
            )}
          </button>
        );
      })}
      <p class="hint">{ladder.help}</p>
      <div class="bc-other-boards">
        <button type="submit" class="quiet underlined">
          {starts.random}
        </button>
        <button type="button" class="quiet underlined" onClick={() => layOut(true)}>
          {starts.own}
        </button>
        <Link to="daily/boucles" class="quiet underlined">
          {text().daily.leaderboard}
        </Link>
      </div>
    </Form>
  );
}
