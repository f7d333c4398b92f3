// Shares the opening board, as a link that deals it again. A daily is shared as that day's puzzle.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { TableProps } from '../../../game-kit/contract';
import { playPath } from '../../../routing/play-link';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { ShareLink, useShareLink } from '../../../ui/ShareLink';
import { gameText } from '../text';

interface Props {
  table: TableProps<'boucles'>;
}

function Sheet({ table: { scene, options } }: Props): VNode {
  const { daily } = options;
  const board = scene.view.start;
  const { share } = gameText().solitaire;
  const link = useShareLink(playPath('boucles', daily ? { daily } : { board }));
  return (
    <div class="stack">
      <p>{share.help}</p>
      <ShareLink label={share.link} link={link} />
      {!daily && <p class="hint">{share.written}</p>}
      {!daily && <p class="bc-written-out">{board}</p>}
    </div>
  );
}

export function Share({ table }: Props): VNode {
  const [open, setOpen] = useState(false);
  const { share } = gameText().solitaire;
  return (
    <>
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="copy" />
        {share.button}
      </button>
      {open && (
        <Dialog title={share.title} onClose={() => setOpen(false)}>
          <Sheet table={table} />
        </Dialog>
      )}
    </>
  );
}
