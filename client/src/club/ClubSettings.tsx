// The organiser's settings: the club's name and switches, and the end of an evening or of the club.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClubChange } from '../generated/protocol';
import { changeClub, deleteClub, endEvening } from '../net/club-api';
import { me } from '../player/me';
import { text } from '../text';
import { Check } from '../ui/Choice';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { TextField } from '../ui/TextField';
import type { Club } from './frames';
import { goHomeFromClub } from './MemberDialog';

export function ClubSettings({ club, onClose }: { club: Club; onClose(): void }): VNode {
  const [change, setChange] = useState<ClubChange>({});
  const [asking, setAsking] = useState<'endEvening' | 'deleteClub' | null>(null);
  const [voidGames, setVoidGames] = useState(false);
  const words = text().club;
  const inPlay = club.tables.filter(({ outcome }) => !outcome).length;
  const shown = { ...club, ...change };
  const save = async (): Promise<void> => {
    await me.authorised((token) => changeClub(token, club.club, change));
    onClose();
  };
  if (asking) {
    const { question, label, warning } = words[asking];
    const send = (token: string): Promise<unknown> =>
      asking === 'endEvening'
        ? endEvening(token, club.club, voidGames)
        : deleteClub(token, club.club).then(goHomeFromClub);
    return (
      <Confirm question={question} yes={label} onYes={() => me.authorised(send)} onClose={onClose}>
        {warning}
        {asking === 'endEvening' && (
          <Check
            name={words.voidGames.name({ count: inPlay })}
            hint={words.voidGames.hint}
            checked={voidGames}
            onChange={setVoidGames}
          />
        )}
      </Confirm>
    );
  }
  const ask = (what: 'endEvening' | 'deleteClub'): VNode => (
    <button type="button" class="quiet underlined" onClick={() => setAsking(what)}>
      {words[what].label}
    </button>
  );
  return (
    <Dialog title={words.settings} onClose={onClose}>
      <Form onSubmit={save}>
        <div class="stack long-fields">
          <TextField
            label={words.name}
            value={shown.name}
            onChange={(name) => setChange({ ...change, name })}
          />
          <Check
            {...words.locked}
            checked={shown.locked}
            onChange={(locked) => setChange({ ...change, locked })}
          />
          <Check
            {...words.chat}
            checked={shown.chat}
            onChange={(chat) => setChange({ ...change, chat })}
          />
          <Check
            {...words.challengesCount}
            checked={shown.challenges_count}
            onChange={(challenges_count) => setChange({ ...change, challenges_count })}
          />
          <div class="club-tools">
            {(!club.evening_is_over || inPlay > 0) && ask('endEvening')}
            {ask('deleteClub')}
          </div>
        </div>
        <button type="submit" class="button primary">
          {text().save}
        </button>
      </Form>
    </Dialog>
  );
}
