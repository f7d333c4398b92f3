//! Those who have entered a room, and the places at its table.

use serde::{Deserialize, Serialize};
use tablee_protocol::{ErrorCode, Level, Refusal, Seat};

use super::Room;
use crate::Millis;
use crate::store::{Occupant, Player, PlayerId};

/// Numbered in order of arrival.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberId(pub u32);

pub const HOST: MemberId = MemberId(0);
/// Clients show their own word for it.
pub const BOT_NAME: &str = "Computer";
/// For a player who has deleted their data.
pub const NO_NAME: &str = "—";

pub struct Member {
    pub who: Occupant,
    pub name: String,
    /// How many of their actions the room has accepted.
    pub seq: u32,
    pub wins: u32,
    pub removed: bool,
    /// Their recent chat, as the time by which it will all have been forgiven.
    pub chat_debt: Millis,
}

impl Member {
    pub fn new(who: Occupant) -> Self {
        let name = if who.bot().is_some() { BOT_NAME } else { NO_NAME };
        Self { who, name: name.into(), seq: 0, wins: 0, removed: false, chat_debt: 0 }
    }
}

pub struct Place {
    pub seat: Seat,
    pub member: Option<MemberId>,
    pub wants_rematch: bool,
    /// In this game.
    pub actions: u32,
}

impl Place {
    pub fn free(seat: Seat) -> Self {
        Self { seat, member: None, wants_rematch: false, actions: 0 }
    }
}

impl Room {
    pub fn member_of(&self, player: PlayerId) -> Option<MemberId> {
        let index = self.members.iter().position(|member| member.who == Occupant::Player(player));
        index.map(|index| MemberId(index as u32))
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.places.iter().find(|place| place.member == Some(member)).map(|place| place.seat)
    }

    /// Names live with the players, outside the log, so that they can change or be erased.
    pub fn rename(&mut self, player: &Player) {
        let member = self.member_of(player.id).map(|id| &mut self.members[id.0 as usize]);
        if let Some(member) = member.filter(|member| member.name != player.name) {
            member.name.clone_from(&player.name);
            self.news.room = true;
        }
    }

    /// Whether this player hosts the room and no other person has a seat in it.
    pub fn is_only_of(&self, player: PlayerId) -> bool {
        self.member_of(player) == Some(HOST) && self.seated_players().all(|seated| seated == player)
    }

    /// The people with a seat, leaving out bots.
    pub fn seated_players(&self) -> impl Iterator<Item = PlayerId> {
        self.places.iter().filter_map(|place| self.member(place.member?).who.player())
    }

    pub(super) fn member(&self, id: MemberId) -> &Member {
        &self.members[id.0 as usize]
    }

    /// For an id that comes from outside.
    pub(super) fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Refusal> {
        self.members.get_mut(id.0 as usize).ok_or_else(|| ErrorCode::UnknownMember.into())
    }

    pub(super) fn own_seat(&self, member: MemberId) -> Result<Seat, Refusal> {
        self.seat_of(member).ok_or_else(|| ErrorCode::NotSeated.into())
    }

    pub(super) fn place(&mut self, seat: Seat) -> Result<&mut Place, Refusal> {
        let place = self.places.iter_mut().find(|place| place.seat == seat);
        place.ok_or_else(|| ErrorCode::UnknownSeat.into())
    }

    pub(super) fn occupant(&self, seat: Seat) -> Option<MemberId> {
        self.places.iter().find(|place| place.seat == seat)?.member
    }

    pub(super) fn bot_at(&self, seat: Seat) -> Option<Level> {
        self.member(self.occupant(seat)?).who.bot()
    }

    /// `None` in a solo game.
    pub(super) fn opponent(&self, seat: Seat) -> Option<Seat> {
        self.places.iter().map(|place| place.seat).find(|&other| other != seat)
    }
}
