// One opponent: our record, "Play again", and blocking.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeClock } from '../clock/format';
import { entryOf, isGameKind, rulesMark } from '../games/registry';
import type { Opponent } from '../generated/protocol';
import { blockOpponent } from '../net/api';
import { ConfirmBlock } from '../new-room/ConfirmBlock';
import { playAgain } from '../new-room/challenge';
import { me } from '../player/me';
import { text } from '../text';
import { Icon } from '../ui/Icon';
import { useRequest } from '../ui/request';

interface Props {
  opponent: Opponent;
  /** Fetches the lists again. */
  onChange(): Promise<unknown>;
}

export function OpponentRow({ opponent, onChange }: Props): VNode {
  const [blocking, setBlocking] = useState(false);
  const request = useRequest<'sent'>();
  const { id, name, wins, losses, draws, blocked, last } = opponent;
  const words = text().opponents;
  const settings =
    isGameKind(last.game) &&
    [entryOf(last.game).summary.title, rulesMark(last), describeClock(last.clock)]
      .filter(Boolean)
      .join(' · ');
  const unblock = () => me.authorised((token) => blockOpponent(token, id, false));
  const act = (): void =>
    request.run('sent', () => (blocked ? unblock() : playAgain(opponent)).finally(onChange));
  return (
    <li class="with-actions">
      <p class="row-text opponent">
        <b>
          <bdi>{name}</bdi>
        </b>{' '}
        {words.record({ wins, losses, draws })} <small>{blocked ? words.blocked : settings}</small>
      </p>
      <fieldset class="row-actions" aria-label={name}>
        {(blocked || settings) && (
          <button type="button" class="button" aria-busy={request.pending !== null} onClick={act}>
            {blocked ? words.unblock : words.playAgain}
          </button>
        )}
        {!blocked && (
          <button
            type="button"
            class="quiet"
            aria-label={words.block}
            title={words.block}
            onClick={() => setBlocking(true)}
          >
            <Icon name="block" />
          </button>
        )}
      </fieldset>
      {blocking && (
        <ConfirmBlock id={id} name={name} onChange={onChange} onClose={() => setBlocking(false)} />
      )}
    </li>
  );
}
