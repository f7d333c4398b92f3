// The projector's link, for an organiser: to open here, to type on another computer, or to revoke.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { projectorKey, revokeProjector } from '../net/club-api';
import { type Problem, problemOf } from '../notices/problem';
import { me } from '../player/me';
import { pageUrl, projectorPath } from '../routing/route';
import { explain, text } from '../text';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { ShareLink, useShareLink } from '../ui/ShareLink';
import type { Club } from './frames';

function Ways({ path, onRevoke }: { path: string; onRevoke(): void }): VNode {
  const words = text().club.projectorLink;
  return (
    <>
      <ShareLink label={words.label} link={useShareLink(path)} />
      <a class="button" href={pageUrl(path)} target="_blank" rel="noopener">
        {words.open}
      </a>
      <button type="button" class="quiet underlined" onClick={onRevoke}>
        {words.revoke}
      </button>
    </>
  );
}

export function ProjectorLink({ club, onClose }: { club: Club; onClose(): void }): VNode {
  const [key, setKey] = useState('');
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isRevoking, setRevoking] = useState(false);
  const words = text().club.projectorLink;
  useEffect(() => {
    me.authorised((token) => projectorKey(token, club.club)).then(
      (made) => setKey(made.key),
      (error: unknown) => setProblem(problemOf(error)),
    );
  }, []);
  if (isRevoking) {
    const revoke = () => me.authorised((token) => revokeProjector(token, club.club));
    return (
      <Confirm question={words.revokeQuestion} yes={words.revoke} onYes={revoke} onClose={onClose}>
        {words.revokeWarning}
      </Confirm>
    );
  }
  return (
    <Dialog title={text().club.projector} onClose={onClose}>
      <div class="stack">
        <p>{words.about}</p>
        {problem && <p class="problem">{explain(problem)}</p>}
        {key && <Ways path={projectorPath(key)} onRevoke={() => setRevoking(true)} />}
      </div>
    </Dialog>
  );
}
