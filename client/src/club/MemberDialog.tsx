// What can be done about one member: challenge them or, as an organiser, rename, promote or remove.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ClubMember, MemberChange } from '../generated/protocol';
import { changeMember, removeMember } from '../net/club-api';
import { me } from '../player/me';
import { followedClub } from '../room/club';
import { navigate } from '../routing/route';
import { text } from '../text';
import { Check } from '../ui/Choice';
import { Confirm } from '../ui/Confirm';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import { TextField } from '../ui/TextField';
import type { Club } from './frames';
import { Challenge } from './MatchForms';

interface Props {
  club: Club;
  member: ClubMember;
  onClose(): void;
}

export function goHomeFromClub(): void {
  followedClub.value = null;
  navigate('');
}

export function ConfirmLeave({ club, onClose }: Omit<Props, 'member'>): VNode {
  const words = text().club;
  const leave = (): Promise<void> =>
    me.authorised((token) => removeMember(token, club.club, club.you.id)).then(goHomeFromClub);
  return (
    <Confirm question={words.leaveQuestion} yes={words.leave} onYes={leave} onClose={onClose}>
      {words.leaveWarning}
    </Confirm>
  );
}

function MemberForm({ club, member, onClose }: Props): VNode {
  // Only what is changed here is sent, since another organiser may change the rest meanwhile.
  const [change, setChange] = useState<MemberChange>({});
  const shown = { ...member, ...change };
  const words = text().club;
  const save = async (): Promise<void> => {
    await me.authorised((token) => changeMember(token, club.club, member.id, change));
    onClose();
  };
  return (
    <Form onSubmit={save}>
      <TextField
        label={words.shownName}
        value={shown.name}
        onChange={(name) => setChange({ ...change, name })}
      />
      <Check
        {...words.plays}
        checked={shown.plays}
        onChange={(plays) => setChange({ ...change, plays })}
      />
      <Check
        {...words.isOrganiser}
        checked={shown.organiser}
        onChange={(organiser) => setChange({ ...change, organiser })}
      />
      <button type="submit" class="button">
        {text().save}
      </button>
    </Form>
  );
}

export function MemberDialog(props: Props): VNode {
  const { club, member, onClose } = props;
  const [step, setStep] = useState<'challenge' | 'remove' | null>(null);
  const words = text().club;
  const isYou = member.id === club.you.id;
  if (step === 'challenge') return <Challenge {...props} />;
  if (step === 'remove' && isYou) return <ConfirmLeave club={club} onClose={onClose} />;
  if (step === 'remove') {
    return (
      <Confirm
        question={words.removeQuestion({ name: member.name })}
        yes={words.remove}
        onYes={() => me.authorised((token) => removeMember(token, club.club, member.id))}
        onClose={onClose}
      >
        {words.removeWarning}
      </Confirm>
    );
  }
  return (
    <Dialog title={member.name} onClose={onClose}>
      <div class="stack">
        {!isYou && (
          <button type="button" class="button primary" onClick={() => setStep('challenge')}>
            {words.challengeThem}
          </button>
        )}
        {club.you.organiser && <MemberForm {...props} />}
        {(isYou || club.you.organiser) && (
          <button type="button" class="quiet underlined" onClick={() => setStep('remove')}>
            {isYou ? words.leave : words.remove}
          </button>
        )}
      </div>
    </Dialog>
  );
}
