//! Who may see a room.

use tablee_protocol::{Access, ErrorCode, Phase, Refusal};

use crate::room::limits::MEMBERS;
use crate::room::log::entry::Entry;
use crate::room::{HOST, MemberId, Moment, Player, PlayerId, Room};

impl Room {
    /// Lets a player in, as the member they already are or as a new one.
    pub fn admit(&mut self, player: &Player, now: Moment) -> Result<MemberId, Refusal> {
        self.check_access(Some(player.id), now)?;
        let known = self.member_of(player.id);
        if known.is_none() {
            if self.members.len() >= MEMBERS {
                return Err(ErrorCode::RoomFull.into());
            }
            self.record(Entry::Entered { player: player.id }, now)?;
        }
        self.rename(player);
        Ok(known.unwrap_or(MemberId(self.members.len() as u32 - 1)))
    }

    /// Whether this player, or a stranger, may read anything of the room, by any route.
    pub fn check_access(&self, player: Option<PlayerId>, now: Moment) -> Result<(), Refusal> {
        self.check_member(player.and_then(|player| self.member_of(player)), now)
    }

    /// `None` is someone who has never entered.
    pub fn check_member(&self, member: Option<MemberId>, now: Moment) -> Result<(), Refusal> {
        let is_removed = member.is_some_and(|member| self.member(member).removed);
        if is_removed && self.club.is_some() {
            return Err(ErrorCode::NotInClub.into());
        }
        let is_creator = self.members.is_empty();
        if is_creator || member.is_some_and(|member| self.hosts_or_plays(member)) {
            return Ok(());
        }
        if self.day.is_some_and(|day| now.today <= day) {
            let subject = Some(self.setup.game.name());
            return Err(Refusal { subject, ..ErrorCode::DailyIsPrivate.into() });
        }
        if is_removed {
            return Err(ErrorCode::Removed.into());
        }
        if member.is_none() && self.access.locked {
            return Err(ErrorCode::RoomLocked.into());
        }
        if !self.access.spectators && self.phase() != Phase::Waiting {
            return Err(ErrorCode::NoSpectators.into());
        }
        Ok(())
    }

    /// A player for whom a seat is kept counts as playing.
    pub fn hosts_or_plays(&self, member: MemberId) -> bool {
        member == HOST || self.seat_of(member).is_some() || self.awaited_guest() == Some(member)
    }

    pub(in crate::room) fn set_access(
        &mut self,
        locked: Option<bool>,
        spectators: Option<bool>,
        listed: Option<bool>,
        now: Moment,
    ) -> Result<(), Refusal> {
        let access = Access {
            locked: locked.unwrap_or(self.access.locked),
            spectators: spectators.unwrap_or(self.access.spectators),
            listed: listed.unwrap_or(self.access.listed),
        };
        self.record(Entry::AccessSet { access }, now)
    }

    pub(in crate::room) fn remove(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        if self.hosts_or_plays(member) {
            return Err(ErrorCode::NotASpectator.into());
        }
        self.record(Entry::Removed { member }, now)
    }
}
