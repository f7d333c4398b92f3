//! Checks a member's message, and turns it into log entries.

use serde_json::Value;
use tablee_protocol::{ClientMessage as Message, ErrorCode, Refusal};

use super::limits::{ACTIONS_PER_GAME, ADMIN_ENTRIES};
use super::log::entry::Entry;
use super::{Context, HOST, MemberId, Moment, Presence, Room};

/// Who may send a message.
enum Sender {
    Anyone,
    Seated,
    Host,
}

fn allowed_sender(message: &Message) -> Sender {
    match message {
        Message::Hello { .. }
        | Message::Ping
        | Message::Aids { .. }
        | Message::Visibility { .. }
        | Message::Chat { .. }
        | Message::Sit { .. } => Sender::Anyone,
        Message::Act { .. }
        | Message::Stand
        | Message::Resign
        | Message::ClaimWin
        | Message::OfferDraw
        | Message::DeclineDraw
        | Message::Rematch { .. }
        | Message::DeclineRematch => Sender::Seated,
        Message::AddBot { .. }
        | Message::FreeSeat { .. }
        | Message::Configure { .. }
        | Message::SetAccess { .. }
        | Message::Remove { .. } => Sender::Host,
    }
}

/// Play and chat have limits of their own, and a game can always be ended.
fn counts_as_admin(message: &Message) -> bool {
    !matches!(
        message,
        Message::Hello { .. }
            | Message::Ping
            | Message::Aids { .. }
            | Message::Visibility { .. }
            | Message::Act { .. }
            | Message::Chat { .. }
            | Message::Resign
            | Message::ClaimWin
    )
}

impl Room {
    /// Carries out a message, or refuses it and changes nothing.
    pub fn execute(
        &mut self,
        member: MemberId,
        message: Message,
        presence: &Presence,
        context: &Context,
    ) -> Result<(), Refusal> {
        self.check_permission(member, &message)?;
        let game_before = self.game_number;
        self.dispatch(member, message, presence, context)?;
        if self.game_number != game_before {
            self.await_absent_players(presence, context.now)?;
        }
        Ok(())
    }

    fn dispatch(
        &mut self,
        member: MemberId,
        message: Message,
        presence: &Presence,
        context: &Context,
    ) -> Result<(), Refusal> {
        let now = context.now;
        match message {
            // A second hello is ignored. The others are answered before they get here.
            Message::Hello { .. }
            | Message::Ping
            | Message::Aids { .. }
            | Message::Visibility { .. } => Ok(()),
            // It was sent before its socket had heard that the turn has come.
            Message::Act { .. } if self.is_drafting(self.own_seat(member)?) => {
                Err(ErrorCode::Stale.into())
            }
            Message::Act { seq, action } => {
                self.act(member, seq, action, now)?;
                self.mark_seen(member, now)
            }
            Message::Chat { words } => self.say(member, words, context),
            Message::Sit { seat } => self.sit(member, seat, context),
            Message::Stand => self.free_seat(self.own_seat(member)?, now),
            Message::Resign => self.resign(self.own_seat(member)?, now),
            Message::ClaimWin => self.claim_win(self.own_seat(member)?, presence, now),
            Message::OfferDraw => self.offer_draw(self.own_seat(member)?, now),
            Message::DeclineDraw => self.decline_draw(now),
            Message::Rematch { game, keep_board, step } => {
                self.ask_rematch(member, game, keep_board, step, context)
            }
            Message::DeclineRematch => self.decline_rematch(now),
            Message::AddBot { seat, level } => self.add_bot(seat, level, context),
            Message::FreeSeat { seat } => self.free_seat(seat, now),
            Message::Configure { game, options, clock } => {
                self.configure(game, options, clock, now)
            }
            Message::SetAccess { locked, spectators, listed } => {
                self.set_access(locked, spectators, listed, now)
            }
            Message::Remove { member } => self.remove(MemberId(member), now),
        }
    }

    fn check_permission(&self, member: MemberId, message: &Message) -> Result<(), Refusal> {
        let refusal = match allowed_sender(message) {
            Sender::Seated if self.seat_of(member).is_none() => ErrorCode::NotSeated,
            Sender::Host if member != HOST => ErrorCode::HostOnly,
            Sender::Host if self.club.is_some() => ErrorCode::RunByClub,
            _ if self.club.is_some() && matches!(message, Message::Rematch { .. }) => {
                ErrorCode::RunByClub
            }
            _ if self.admin_entries >= ADMIN_ENTRIES && counts_as_admin(message) => {
                ErrorCode::RoomWornOut
            }
            _ => return Ok(()),
        };
        Err(refusal.into())
    }

    /// `seq` must be the member's current one, so that an action sent twice is played once.
    pub(super) fn act(
        &mut self,
        member: MemberId,
        seq: u32,
        action: Value,
        now: Moment,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        if self.game.is_some() && seq != self.member(member).seq {
            return Err(ErrorCode::Stale.into());
        }
        if self.slot(seat)?.actions >= ACTIONS_PER_GAME {
            return Err(ErrorCode::RoomWornOut.into());
        }
        self.record(Entry::Acted { seat, action }, now)
    }

    /// Takes the finding of a job that game `game_number` asked for, if that game still wants it.
    pub fn receive_finding(
        &mut self,
        game_number: u32,
        finding: Value,
        now: Moment,
    ) -> Result<(), Refusal> {
        if game_number != self.game_number {
            return Err(ErrorCode::Stale.into());
        }
        self.record(Entry::Found { finding }, now)
    }
}
