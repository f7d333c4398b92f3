// A club, for its members: what to do now, the tables, the standings, the invite and the dailies.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DAILY_GAMES } from '../daily/daily-games';
import { entryOf, rulesMark } from '../games/registry';
import type { ClubChallenge } from '../generated/protocol';
import { ChallengeAnswers } from '../new-room/ChallengeAnswers';
import { Page } from '../page/Page';
import { followedClub } from '../room/club';
import { clubPath, roomPath } from '../routing/route';
import { text } from '../text';
import { useFocusRescue } from '../ui/focus';
import { Icon, type IconName } from '../ui/Icon';
import { Link } from '../ui/Link';
import { MenuItem } from '../ui/Menu';
import { ScanCode } from '../ui/ScanCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';
import { TapShield } from '../ui/TapShield';
import { ClubSettings } from './ClubSettings';
import { Dailies } from './Dailies';
import { Evenings } from './Evenings';
import { useSeatCall } from './Follower';
import type { Club } from './frames';
import { PairRound, SeatTwo } from './MatchForms';
import { ConfirmLeave, MemberDialog } from './MemberDialog';
import { memberName } from './members';
import { ProjectorLink } from './ProjectorLink';
import { Standings } from './Standings';
import { Tables } from './Tables';

const DIALOGS = {
  pair: PairRound,
  seatTwo: SeatTwo,
  evenings: Evenings,
  projector: ProjectorLink,
  settings: ClubSettings,
  leave: ConfirmLeave,
};

function ChallengeRow({ club, challenge }: { club: Club; challenge: ClubChallenge }): VNode {
  const name = memberName(club, challenge.from);
  const mark = rulesMark(challenge);
  return (
    <div class="club-challenge">
      <Link to={roomPath(challenge.room)} class="row">
        <span class="row-text">
          <b>{text().challenge.challengesYou({ name })}</b>{' '}
          <small>{[entryOf(challenge.game).summary.title, mark].filter(Boolean).join(' · ')}</small>
        </span>
      </Link>
      <ChallengeAnswers code={challenge.room} name={name} hasOwnRules={mark !== ''} />
    </div>
  );
}

function whatNow({ you, bye, members, evening_is_over }: Club): string {
  const words = text().club;
  if (you.table) return words.yourGameIsOn;
  if (members.length < 2) return words.inviteFirst;
  if (bye === you.id && !evening_is_over) return words.yourBye;
  return you.organiser ? words.pairWhenReady : words.waitHere;
}

function Invite({ club }: { club: Club }): VNode {
  const link = useShareLink(clubPath(club.club));
  const words = text().club;
  const sheet = { label: text().waiting.share.label, message: words.shareMessage };
  return (
    <section class="card stack" aria-label={words.invite}>
      <h2>{words.invite}</h2>
      {club.locked && <p class="problem">{words.isLocked}</p>}
      <ShareLink label={text().waiting.link} link={link} sheet={sheet} />
      <ScanCode title={words.code} code={club.club} link={link} />
    </section>
  );
}

export function ClubPage({ club, notice }: { club: Club; notice: VNode }): VNode {
  const { you, members } = club;
  /** A dialog's name, or a member's id. */
  const [shown, show] = useState<keyof typeof DIALOGS | number | null>(null);
  const close = (): void => show(null);
  const words = text().club;
  useSeatCall(club);
  useFocusRescue();
  useEffect(() => {
    followedClub.value = club.club;
  }, [club.club]);
  const member = members.find(({ id }) => id === shown);
  const Shown = typeof shown === 'string' && DIALOGS[shown];
  const isAlone = members.length < 2;
  const tool = (
    dialog: 'seatTwo' | 'evenings' | 'projector' | 'settings',
    icon: IconName,
  ): VNode => (
    <button type="button" class="quiet" onClick={() => show(dialog)}>
      <Icon name={icon} />
      {words[dialog]}
    </button>
  );
  const menu = (
    <MenuItem icon="flag" onClick={() => show('leave')}>
      {words.leave}
    </MenuItem>
  );
  return (
    <Page title={club.name} menu={menu}>
      {notice}
      <div class="club">
        <header>
          <h1 dir="auto">{club.name}</h1>
          <p class="hint">
            {words.headcount({
              here: members.filter(({ present }) => present).length,
              members: members.length,
            })}
          </p>
        </header>
        <div class="stack">
          <section class="card stack club-now">
            <p role="status">{whatNow(club)}</p>
            {you.table && (
              <Link to={roomPath(you.table)} class="button primary">
                {words.toTable}
              </Link>
            )}
            {you.challenges.map((challenge) => (
              <ChallengeRow key={challenge.room} club={club} challenge={challenge} />
            ))}
            {you.organiser && !isAlone && (
              <button
                type="button"
                class={you.table ? 'button' : 'button primary'}
                onClick={() => show('pair')}
              >
                {words.pair}
              </button>
            )}
            {you.organiser && (
              <div class="club-tools">
                {!isAlone && tool('seatTwo', 'people')}
                {club.evening > 0 && tool('evenings', 'list')}
                {tool('projector', 'eye')}
                {tool('settings', 'sliders')}
              </div>
            )}
          </section>
          <Tables club={club} />
          {isAlone && <Invite club={club} />}
          <Standings club={club} onChoose={({ id }) => show(id)} />
        </div>
        <div class="stack">
          {!isAlone && <Invite club={club} />}
          {DAILY_GAMES[0] && <Dailies club={club} first={DAILY_GAMES[0]} />}
        </div>
      </div>
      <TapShield />
      {Shown && <Shown club={club} onClose={close} />}
      {member && <MemberDialog club={club} member={member} onClose={close} />}
    </Page>
  );
}
