//! Looks up a room's members and seats.

use tablee_protocol::{ErrorCode, Level, Refusal, Seat};

use crate::room::state::{Member, SeatSlot};
use crate::room::{HOST, MemberId, Occupant, Player, PlayerId, Room};

impl Room {
    pub fn member_of(&self, player: PlayerId) -> Option<MemberId> {
        let index = self.members.iter().position(|member| member.who == Occupant::Player(player));
        index.map(|index| MemberId(index as u32))
    }

    pub fn seat_of(&self, member: MemberId) -> Option<Seat> {
        self.slots.iter().find(|slot| slot.member == Some(member)).map(|slot| slot.seat)
    }

    /// Names live with the players, outside the log, so that they can change or be erased.
    pub fn rename(&mut self, player: &Player) {
        self.set_name(player.id, Some(&player.name));
    }

    pub(in crate::room) fn set_name(&mut self, player: PlayerId, name: Option<&str>) {
        let member = self.member_of(player).map(|id| &mut self.members[id.0 as usize]);
        if let Some(member) = member.filter(|member| member.name.as_deref() != name) {
            member.name = name.map(String::from);
            self.broadcast.room = true;
        }
    }

    /// Whether this player hosts the room and no other person has a seat in it.
    pub fn belongs_only_to(&self, player: PlayerId) -> bool {
        self.member_of(player) == Some(HOST) && self.seated_players().all(|seated| seated == player)
    }

    /// The people with a seat, leaving out bots.
    pub fn seated_players(&self) -> impl Iterator<Item = PlayerId> {
        self.slots.iter().filter_map(|slot| self.player_at(slot.seat))
    }

    pub(in crate::room) fn has_two_people(&self) -> bool {
        self.seated_players().count() == 2
    }

    pub(in crate::room) fn member(&self, id: MemberId) -> &Member {
        &self.members[id.0 as usize]
    }

    /// Refuses an id that names nobody, since one may come from a message.
    pub(in crate::room) fn member_mut(&mut self, id: MemberId) -> Result<&mut Member, Refusal> {
        self.members.get_mut(id.0 as usize).ok_or_else(|| ErrorCode::UnknownMember.into())
    }

    pub(in crate::room) fn own_seat(&self, member: MemberId) -> Result<Seat, Refusal> {
        self.seat_of(member).ok_or_else(|| ErrorCode::NotSeated.into())
    }

    pub(in crate::room) fn slot(&mut self, seat: Seat) -> Result<&mut SeatSlot, Refusal> {
        let slot = self.slots.iter_mut().find(|slot| slot.seat == seat);
        slot.ok_or_else(|| ErrorCode::UnknownSeat.into())
    }

    pub(in crate::room) fn occupant(&self, seat: Seat) -> Option<MemberId> {
        self.slots.iter().find(|slot| slot.seat == seat)?.member
    }

    pub(in crate::room) fn player_at(&self, seat: Seat) -> Option<PlayerId> {
        self.member(self.occupant(seat)?).who.player()
    }

    pub(in crate::room) fn bot_at(&self, seat: Seat) -> Option<Level> {
        self.member(self.occupant(seat)?).who.bot()
    }

    /// `None` in a solo game.
    pub(in crate::room) fn opponent(&self, seat: Seat) -> Option<Seat> {
        self.slots.iter().map(|slot| slot.seat).find(|&other| other != seat)
    }
}
