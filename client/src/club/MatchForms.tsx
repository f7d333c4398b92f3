// The forms that open tables: a whole round, two chosen members, or a challenge.
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../game-kit/levels';
import { entryOf, twoPlayerGames } from '../games/registry';
import type { ClubMember, GameKind, Level } from '../generated/protocol';
import { challengeMember, pairRound, seatTwo } from '../net/club-api';
import { enterAndSit } from '../new-room/create';
import { type Match, useMatchFields } from '../new-room/MatchFields';
import { me } from '../player/me';
import { playerName, text } from '../text';
import { Check } from '../ui/Choice';
import { Dialog } from '../ui/Dialog';
import { Form } from '../ui/Form';
import type { Club } from './frames';
import { isPlaying } from './members';

/** The next form starts from the last one's choices. */
const firstGame = twoPlayerGames[0] as GameKind;
let lastMatch: Match = {
  game: firstGame,
  options: entryOf(firstGame).usualOptions ?? {},
  clock: { type: 'none' },
};
let lastBot: Level | undefined;

interface Props {
  club: Club;
  onClose(): void;
}

interface DialogProps {
  title: string;
  submit: string;
  send(token: string, match: Match): Promise<unknown>;
  onClose(): void;
  children?: ComponentChildren;
}

function MatchDialog({ title, submit, send, onClose, children }: DialogProps): VNode {
  const { fields, match } = useMatchFields(lastMatch);
  const open = async (): Promise<void> => {
    lastMatch = match;
    await me.authorised((token) => send(token, lastMatch));
    onClose();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={open}>
        <div class="stack long-fields">
          {children}
          {fields}
        </div>
        <button type="submit" class="button primary">
          {submit}
        </button>
      </Form>
    </Dialog>
  );
}

function isFree(club: Club, { id, plays, present }: ClubMember): boolean {
  return plays && present && !isPlaying(club, id);
}

export function PairRound({ club, onClose }: Props): VNode {
  const words = text().club;
  // Fixed on opening, so that a round which another organiser pairs meanwhile is not followed by a second.
  const [round] = useState(club.evening_is_over ? 1 : club.round + 1);
  const [ticks, setTicks] = useState<Record<number, boolean>>({});
  const [bot, setBot] = useState(lastBot);
  const isIn = (member: ClubMember): boolean => ticks[member.id] ?? isFree(club, member);
  const members = club.members.filter(isIn).map(({ id }) => id);
  const busy = club.members.filter((member) => !isIn(member) && isPlaying(club, member.id));
  const status = ({ id, present, plays }: ClubMember): string => {
    if (isPlaying(club, id)) return words.stillPlaying;
    return plays ? text().room[present ? 'present' : 'away'] : words.notPlaying;
  };
  const send = (token: string, match: Match): Promise<unknown> => {
    lastBot = bot;
    const level = entryOf(match.game).hasBot ? bot : undefined;
    return pairRound(token, club.club, { ...match, members, bot: level, round });
  };
  return (
    <MatchDialog
      title={words.round({ number: round })}
      submit={words.pairThem({ count: members.length })}
      send={send}
      onClose={onClose}
    >
      <details class="club-fold">
        <summary>{words.whoPlays({ count: members.length, members: club.members.length })}</summary>
        {club.members.map((member) => (
          <Check
            key={member.id}
            name={member.name}
            hint={status(member)}
            checked={isIn(member)}
            onChange={(checked) => setTicks({ ...ticks, [member.id]: checked })}
          />
        ))}
      </details>
      {busy.length > 0 && <p class="problem">{words.leftOut({ count: busy.length })}</p>}
      {members.length % 2 === 1 && (
        <label class="field">
          {words.oddOneOut}
          <select
            value={bot ?? ''}
            onChange={(event) => setBot(LEVELS.find((it) => it === event.currentTarget.value))}
          >
            <option value="">{words.aBye}</option>
            {LEVELS.map((level) => (
              <option key={level} value={level}>
                {playerName({ name: null, bot: level })}
              </option>
            ))}
          </select>
        </label>
      )}
    </MatchDialog>
  );
}

export function SeatTwo({ club, onClose }: Props): VNode {
  const words = text().club;
  const readiness = (member: ClubMember): number =>
    Number(isFree(club, member)) + Number(!isPlaying(club, member.id));
  const [members, setMembers] = useState(() =>
    [...club.members]
      .sort((a, b) => readiness(b) - readiness(a))
      .slice(0, 2)
      .map(({ id }) => id),
  );
  const choose = (place: number, id: number): void =>
    setMembers(
      members.includes(id)
        ? [...members].reverse()
        : members.map((old, at) => (at === place ? id : old)),
    );
  return (
    <MatchDialog
      title={words.seatTwo}
      submit={words.seatThem}
      send={(token, match) => seatTwo(token, club.club, { ...match, members })}
      onClose={onClose}
    >
      {members.map((chosen, place) => (
        <label key={place} class="field">
          {words.places[place]}
          <select
            value={chosen}
            onChange={(event) => choose(place, Number(event.currentTarget.value))}
          >
            {club.members.map(({ id, name }) => (
              <option key={id} value={id} disabled={isPlaying(club, id)}>
                {isPlaying(club, id) ? words.busy({ name }) : name}
              </option>
            ))}
          </select>
        </label>
      ))}
    </MatchDialog>
  );
}

export function Challenge({ club, member, onClose }: Props & { member: ClubMember }): VNode {
  const words = text().club;
  const send = async (token: string, match: Match): Promise<void> => {
    const { room } = await challengeMember(token, club.club, { ...match, members: [member.id] });
    enterAndSit(room);
  };
  return (
    <MatchDialog
      title={words.challenge({ name: member.name })}
      submit={words.sendChallenge}
      send={send}
      onClose={onClose}
    />
  );
}
