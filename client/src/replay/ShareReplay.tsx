// Shares a replay, as a link or as a file.
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { text } from '../text';
import { Dialog } from '../ui/Dialog';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { ShareLink, useShareLink } from '../ui/ShareLink';

interface Props {
  file: File;
  /** Absent for a game that was opened from a file. */
  paths: { room: string; replay: string } | null;
}

function LinkTo({ path }: { path: string }): VNode {
  return <ShareLink label={text().replay.link} link={useShareLink(path)} />;
}

export function ShareReplay({ file, paths }: Props): VNode {
  const [open, setOpen] = useState(false);
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const words = text().replay;
  return (
    <>
      {paths && (
        <Link to={paths.room} class="quiet">
          {words.room}
        </Link>
      )}
      <button type="button" class="quiet" onClick={() => setOpen(true)}>
        <Icon name="link" />
        {words.share}
      </button>
      {open && (
        <Dialog title={words.shareTitle} onClose={() => setOpen(false)}>
          <div class="stack">
            {paths && <LinkTo path={paths.replay} />}
            <a class="button" href={address} download={file.name}>
              {words.download}
            </a>
            <p class="hint">{words.fileHint}</p>
          </div>
        </Dialog>
      )}
    </>
  );
}
