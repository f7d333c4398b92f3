// Shares the opening board, as a link that deals it again.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { playPath } from '../../../routing/play-link';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { ShareLink, useShareLink } from '../../../ui/ShareLink';
import { gameText } from '../text';

function Sheet({ board }: { board: string }): VNode {
  const { share } = gameText().solitaire;
  const link = useShareLink(playPath('boucles', { board }));
  return (
    <div class="stack">
      <p>{share.help}</p>
      <ShareLink label={share.link} link={link} />
      <p class="hint">{share.written}</p>
      <p class="bc-written-out">{board}</p>
    </div>
  );
}

export function Share({ board }: { board: string }): VNode {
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
          <Sheet board={board} />
        </Dialog>
      )}
    </>
  );
}
