// Loads a game's code, and shows its children once it is there.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { text } from '../i18n/text';
import { Loading } from '../ui/Loading';
import type { Game, GameBox } from './game';

interface Props {
  box: GameBox;
  children: (game: Game) => VNode;
}

export function WithGame({ box, children }: Props): VNode {
  const [game, setGame] = useState<Game | 'loading' | 'failed'>('loading');
  useEffect(() => {
    box.load().then(setGame, () => setGame('failed'));
  }, [box]);

  if (game === 'loading') return <Loading />;
  if (game !== 'failed') return children(game);
  // Browsers remember a failed import, and an upgrade renames the files: only a reload helps.
  return (
    <div class="interlude">
      <p>{text().loadFailed}</p>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {text().reload}
      </button>
    </div>
  );
}
