// Asks before blocking an opponent.
import type { VNode } from 'preact';
import { blockOpponent } from '../net/api';
import { me } from '../player/me';
import { text } from '../text';
import { Confirm } from '../ui/Confirm';

interface Props {
  id: string;
  name: string;
  onChange(): Promise<unknown>;
  onClose(): void;
}

export function ConfirmBlock({ id, name, onChange, onClose }: Props): VNode {
  const words = text().opponents;
  return (
    <Confirm
      question={words.blockQuestion({ name })}
      yes={words.block}
      onYes={() => me.authorised((token) => blockOpponent(token, id, true)).then(onChange)}
      onClose={onClose}
    >
      {words.blockWarning}
    </Confirm>
  );
}
