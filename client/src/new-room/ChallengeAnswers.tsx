// Accept, Decline and Block, beside a challenge on the home page or a club's.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { roomPath } from '../routing/route';
import { text } from '../text';
import { Link } from '../ui/Link';
import { useRequest } from '../ui/request';
import { ConfirmBlock } from './ConfirmBlock';
import { acceptChallenge, endChallenge } from './challenge';

interface Props {
  code: string;
  name: string;
  /** It is under other rules than the usual, which its room shows before anyone sits down. */
  hasOwnRules: boolean;
  /** Who can be blocked. Nobody in a club, whose organiser deals with a nuisance. */
  opponent?: string;
  /** Fetches the lists again. */
  onChange?(): Promise<unknown>;
}

export function ChallengeAnswers({
  code,
  name,
  hasOwnRules,
  opponent,
  onChange = async () => {},
}: Props): VNode {
  const [blocking, setBlocking] = useState(false);
  const request = useRequest<string>();
  const answer = (label: string, look: string, send: typeof endChallenge): VNode => (
    <button
      type="button"
      class={look}
      aria-busy={request.pending === label}
      onClick={() => request.run(label, () => send(code).finally(onChange))}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="row-actions" aria-label={text().challenge.challengesYou({ name })}>
      {hasOwnRules ? (
        <Link to={roomPath(code)} class="button primary">
          {text().challenge.seeRules}
        </Link>
      ) : (
        answer(text().room.accept, 'button primary', acceptChallenge)
      )}
      {answer(text().room.decline, 'button', endChallenge)}
      {opponent && (
        <button type="button" class="quiet underlined" onClick={() => setBlocking(true)}>
          {text().opponents.block}
        </button>
      )}
      {blocking && opponent && (
        <ConfirmBlock
          id={opponent}
          name={name}
          onChange={onChange}
          onClose={() => setBlocking(false)}
        />
      )}
    </fieldset>
  );
}
