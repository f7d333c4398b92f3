//! A challenge: a room whose seats are kept for its host and one of their opponents.

use tablee_games::Setup;
use tablee_protocol::{ErrorCode, Refusal, Seat, TimeControl};

use crate::room::log::entry::Entry;
use crate::room::{
    ChallengeParties, ClubCode, Context, HOST, MemberId, Moment, Player, PlayerId, Room,
};

/// It lasts until the game starts.
#[derive(Clone, Copy)]
pub(in crate::room) struct Challenge {
    pub guest: MemberId,
    pub declined: bool,
}

/// Two challenges between the same players are one if this text is the same.
pub fn challenge_terms(setup: &Setup, clock: TimeControl, club: Option<ClubCode>) -> String {
    serde_json::json!([setup, clock, club]).to_string()
}

impl Room {
    /// In a new room: seats the host, and keeps the other seat for `guest`.
    pub fn challenge(
        &mut self,
        guest: &Player,
        hosts_seat: Option<Seat>,
        context: &Context,
    ) -> Result<(), Refusal> {
        if self.slots.len() < 2 {
            return Err(Refusal::about(ErrorCode::BadOption, "game"));
        }
        self.sit(HOST, hosts_seat, context)?;
        let member = self.admit(guest, context.now)?;
        self.record(Entry::Challenged { member }, context.now)
    }

    /// The challenged player, until they decline or the game starts.
    pub(in crate::room) fn awaited_guest(&self) -> Option<MemberId> {
        self.challenge.filter(|challenge| !challenge.declined).map(|challenge| challenge.guest)
    }

    /// `None` is a bot.
    pub(in crate::room) fn check_kept_seat(&self, sitter: Option<MemberId>) -> Result<(), Refusal> {
        // At a club's table, the seats are for those two even once the challenge is declined.
        let kept = self.challenge.filter(|challenge| !challenge.declined || self.club.is_some());
        match kept.map(|challenge| challenge.guest) {
            Some(guest) if sitter != Some(guest) && sitter != Some(HOST) => {
                Err(ErrorCode::SeatKept.into())
            }
            _ => Ok(()),
        }
    }

    /// Does nothing unless the room waits for this player's answer.
    pub fn decline_challenge(&mut self, player: PlayerId, now: Moment) -> Result<(), Refusal> {
        let guest = self.awaited_guest().filter(|&guest| self.member_of(player) == Some(guest));
        let Some(guest) = guest else { return Ok(()) };
        if self.seat_of(guest).is_some() {
            self.record(Entry::Stood { member: guest }, now)?;
        }
        self.record(Entry::ChallengeDeclined, now)
    }

    pub fn challenge_parties(&self) -> Option<ChallengeParties> {
        let Challenge { guest, declined } = self.challenge?;
        let host = self.member(HOST).who.player()?;
        Some(ChallengeParties { host, guest: self.member(guest).who.player()?, declined })
    }
}
