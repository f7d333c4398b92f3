//! The ways in which a game ends outside its rules.

use tablee_protocol::{Ending, ErrorCode, Outcome, Phase, Refusal, Seat, TimeControl};

use crate::room::log::entry::Entry;
use crate::room::time::SECOND;
use crate::room::{Millis, Moment, PlayerId, Presence, Room};

/// Long enough for a phone to change networks or a page to reload.
const ABSENCE_THAT_LOSES: Millis = 60 * SECOND;

impl Room {
    pub(in crate::room) fn outcome(&self) -> Option<Outcome> {
        self.game.as_ref()?.outcome()
    }

    fn stop(&mut self, winner: Option<Seat>, reason: Ending, now: Moment) -> Result<(), Refusal> {
        self.record(Entry::Stopped { outcome: Outcome { winner, reason } }, now)
    }

    pub(in crate::room) fn resign(&mut self, seat: Seat, now: Moment) -> Result<(), Refusal> {
        self.stop(self.opponent(seat), Ending::Resigned, now)
    }

    /// The uptime at which the player to move is warned, or else runs out of time. A bot never
    /// does, as the server sets its pace.
    pub fn next_due(&self) -> Option<Millis> {
        let due = self.clocks.warning_time().or(self.clocks.deadline());
        due.filter(|_| self.bot_decision().is_none())
    }

    /// Warns the player whose time is running low, or ends the game if it has run out.
    pub fn check_clock(&mut self, now: Moment) -> Result<(), Refusal> {
        if self.next_due().is_none_or(|due| now.uptime < due) {
            return Ok(());
        }
        if self.clocks.deadline().is_some_and(|deadline| now.uptime < deadline) {
            return self.record(Entry::LowTime, now);
        }
        let winner = self.turn().and_then(|late| self.opponent(late));
        self.stop(winner, Ending::OutOfTime, now)
    }

    /// Offers a draw, or accepts the opponent's offer.
    pub(in crate::room) fn offer_draw(&mut self, seat: Seat, now: Moment) -> Result<(), Refusal> {
        self.require(Phase::Playing)?;
        if !self.has_two_people() {
            return Err(ErrorCode::NoDraw.into());
        }
        match self.draw_offer {
            None => self.record(Entry::DrawOffered { seat }, now),
            Some(offerer) if offerer == seat => Ok(()),
            Some(_) => self.stop(None, Ending::Agreed, now),
        }
    }

    /// Declines the opponent's offer, or withdraws one's own.
    pub(in crate::room) fn decline_draw(&mut self, now: Moment) -> Result<(), Refusal> {
        if self.draw_offer.is_none() {
            return Ok(());
        }
        self.record(Entry::DrawDeclined, now)
    }

    /// Whether leaving can lose the game. It is normal in a game by days, and in one between
    /// friends with no clock. At a club's table, a round is waiting.
    pub fn counts_absence(&self) -> bool {
        let counts = match self.clocks.control {
            TimeControl::Days { .. } => false,
            _ if self.club.is_some() => true,
            TimeControl::Increment { .. } => !self.awaits_anyone(),
            TimeControl::None => false,
        };
        counts && self.has_two_people() && self.phase() == Phase::Playing
    }

    /// How long until this seat's absence loses, if it can.
    pub(in crate::room) fn forfeits_in(
        &self,
        seat: Seat,
        presence: &Presence,
        now: Moment,
    ) -> Option<Millis> {
        if !self.counts_absence() {
            return None;
        }
        // A tab that was taken to the table out of sight holds the clocks, and so counts as away.
        let away_for = match self.is_awaited(seat) {
            true => presence.loaded_for(now),
            false => presence.away_for(self.occupant(seat)?, now)?,
        };
        Some((ABSENCE_THAT_LOSES - away_for).max(0))
    }

    pub(in crate::room) fn claim_win(
        &mut self,
        seat: Seat,
        presence: &Presence,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.require(Phase::Playing)?;
        match self.opponent(seat).and_then(|other| self.forfeits_in(other, presence, now)) {
            Some(0) => self.stop(Some(seat), Ending::Left, now),
            _ => Err(ErrorCode::NothingToClaim.into()),
        }
    }

    /// Ends a game that nobody has touched for a long time.
    pub fn abandon(&mut self, now: Moment) -> Result<(), Refusal> {
        self.stop(None, Ending::Abandoned, now)
    }

    /// A player whose data is being deleted gives up their game or their seat, and their name.
    pub fn erase_player(&mut self, player: PlayerId, now: Moment) -> Result<(), Refusal> {
        self.give_up_seat(player, now)?;
        self.set_name(player, None);
        Ok(())
    }

    pub(in crate::room) fn give_up_seat(
        &mut self,
        player: PlayerId,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.decline_challenge(player, now)?;
        let seat = self.member_of(player).and_then(|member| self.seat_of(member));
        match (seat, self.phase()) {
            (Some(seat), Phase::Waiting) => self.free_seat(seat, now)?,
            (Some(seat), Phase::Playing) => self.resign(seat, now)?,
            (Some(_), Phase::Finished) => self.decline_rematch(now)?,
            (None, _) => {}
        }
        Ok(())
    }
}
