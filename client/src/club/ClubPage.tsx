// A club, for its members: what to do now, the tables, the standings, the invite and the dailies.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DAILY_GAMES } from '../daily/daily-games';
import { entryOf } from '../games/registry';
import type { Club, ClubChallenge } from '../generated/protocol';
import { acceptChallenge, endChallenge } from '../new-room/challenge';
import { Page } from '../page/Page';
import { followedClub } from '../room/club';
import { clubPath, pageUrl, roomPath } from '../routing/route';
import { text } from '../text';
import { useFocusRescue } from '../ui/focus';
import { Icon } from '../ui/Icon';
import { Link } from '../ui/Link';
import { MenuItem } from '../ui/Menu';
import { useRequest } from '../ui/request';
import { ScanCode } from '../ui/ScanCode';
import { ShareLink, useShareLink } from '../ui/ShareLink';
import { TapShield } from '../ui/TapShield';
import { ClubSettings } from './ClubSettings';
import { Dailies } from './Dailies';
import { useSeatCall } from './Follower';
import { PairRound, SeatTwo } from './MatchForms';
import { ConfirmLeave, MemberDialog } from './MemberDialog';
import { memberName, withDistinctNames } from './members';
import { Standings } from './Standings';
import { Tables } from './Tables';

const DIALOGS = { pair: PairRound, seat: SeatTwo, settings: ClubSettings, leave: ConfirmLeave };

function ChallengeRow({ club, challenge }: { club: Club; challenge: ClubChallenge }): VNode {
  const request = useRequest<typeof endChallenge>();
  const title = text().challenge.challengesYou(memberName(club, challenge.from));
  const answer = (label: string, look: string, send: typeof endChallenge): VNode => (
    <button
      type="button"
      class={look}
      onClick={() => request.run(send, () => send(challenge.room))}
    >
      {label}
    </button>
  );
  return (
    <fieldset class="club-challenge" aria-label={title}>
      <Link to={roomPath(challenge.room)} class="row">
        <span class="row-text">
          <b>{title}</b> <small>{entryOf(challenge.game).summary.title}</small>
        </span>
      </Link>
      {answer(text().room.accept, 'button primary', acceptChallenge)}
      {answer(text().room.decline, 'button', endChallenge)}
    </fieldset>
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

export function ClubPage(props: { club: Club; notice: VNode }): VNode {
  const club = withDistinctNames(props.club);
  const { you, members } = club;
  /** A dialog's name, or a member's id. */
  const [shown, show] = useState<keyof typeof DIALOGS | number | null>(null);
  const close = (): void => show(null);
  const words = text().club;
  useSeatCall(props.club);
  useFocusRescue();
  useEffect(() => {
    followedClub.value = club.club;
  }, [club.club]);
  const member = members.find(({ id }) => id === shown);
  const Shown = typeof shown === 'string' && DIALOGS[shown];
  const isAlone = members.length < 2;
  const menu = (
    <MenuItem icon="flag" onClick={() => show('leave')}>
      {words.leave}
    </MenuItem>
  );
  return (
    <Page title={club.name} menu={menu}>
      {props.notice}
      <div class="club">
        <header>
          <h1 dir="auto">{club.name}</h1>
          <p class="hint">
            {words.headcount(members.filter(({ present }) => present).length, members.length)}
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
            <div class="club-tools">
              {you.organiser && !isAlone && (
                <button type="button" class="quiet" onClick={() => show('seat')}>
                  <Icon name="people" />
                  {words.seatTwo}
                </button>
              )}
              <a
                class="quiet"
                href={pageUrl(`${clubPath(club.club)}/projector`)}
                target="_blank"
                rel="noopener"
              >
                <Icon name="eye" />
                {words.projector}
              </a>
              {you.organiser && (
                <button type="button" class="quiet" onClick={() => show('settings')}>
                  <Icon name="sliders" />
                  {words.settings}
                </button>
              )}
            </div>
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
