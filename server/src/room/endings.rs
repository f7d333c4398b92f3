//! The ways in which a game ends outside its rules.

use tablee_protocol::{Ending, ErrorCode, Outcome, Phase, Refusal, Seat, TimeControl};

use super::{Entry, MemberId, NO_NAME, Presence, Room};
use crate::Millis;
use crate::environment::Moment;
use crate::store::{Player, PlayerId};

/// Long enough for a phone to change networks or a page to reload.
const ABSENCE_THAT_LOSES: Millis = 60_000;

impl Room {
    fn stop(&mut self, winner: Option<Seat>, reason: Ending, now: Moment) -> Result<(), Refusal> {
        self.record(Entry::Stopped { outcome: Outcome { winner, reason } }, now)
    }

    pub(super) fn resign(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        self.stop(self.opponent(self.own_seat(member)?), Ending::Resigned, now)
    }

    /// The uptime at which the player to move runs out of time. A bot never does, as the server
    /// sets its pace.
    pub fn deadline(&self) -> Option<Millis> {
        self.clocks.deadline().filter(|_| self.bot_decision().is_none())
    }

    /// Ends the game if a clock has run out.
    pub fn check_clock(&mut self, now: Moment) {
        if self.deadline().is_some_and(|deadline| deadline <= now.uptime()) {
            let _ =
                self.stop(self.turn().and_then(|late| self.opponent(late)), Ending::OutOfTime, now);
        }
    }

    /// Offers a draw, or accepts the opponent's offer.
    pub(super) fn offer_draw(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        self.require(Phase::Playing)?;
        let person = self.opponent(seat).filter(|&other| self.bot_at(other).is_none());
        person.ok_or(ErrorCode::NoDraw)?;
        match self.draw_offer {
            None => self.record(Entry::DrawOffered { seat }, now),
            Some(offerer) if offerer == seat => Ok(()),
            Some(_) => self.stop(None, Ending::Agreed, now),
        }
    }

    /// Declines the opponent's offer, or withdraws one's own.
    pub(super) fn decline_draw(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        self.own_seat(member)?;
        self.draw_offer.map_or(Ok(()), |_| self.record(Entry::DrawDeclined, now))
    }

    /// How long until this seat's absence loses, if it can. In a game by days, leaving is normal.
    pub(super) fn forfeits_in(
        &self,
        seat: Seat,
        presence: &Presence,
        now: Millis,
    ) -> Option<Millis> {
        let timed = matches!(self.clocks.control, TimeControl::Increment { .. });
        let exposed = timed && self.phase() == Phase::Playing && self.bot_at(seat).is_none();
        let away_for = presence.away_for(self.occupant(seat).filter(|_| exposed)?, now)?;
        Some((ABSENCE_THAT_LOSES - away_for).max(0))
    }

    pub(super) fn claim_win(
        &mut self,
        member: MemberId,
        presence: &Presence,
        now: Moment,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        self.require(Phase::Playing)?;
        match self.opponent(seat).and_then(|other| self.forfeits_in(other, presence, now.wall)) {
            Some(0) => self.stop(Some(seat), Ending::Left, now),
            _ => Err(ErrorCode::NothingToClaim.into()),
        }
    }

    /// Ends a game that nobody has touched for a long time.
    pub fn abandon(&mut self, now: Moment) {
        let _ = self.stop(None, Ending::Abandoned, now);
    }

    /// A player whose data is being deleted gives up their game or their seat, and their name.
    pub fn forget(&mut self, player: PlayerId, now: Moment) {
        if let Some((member, seat)) =
            self.member_of(player).and_then(|m| Some((m, self.seat_of(m)?)))
        {
            let _ = self.resign(member, now).or_else(|_| self.free_seat(seat, now));
        }
        self.rename(&Player { id: player, name: NO_NAME.into() });
    }
}
