//! Two people on one device: the host plays one seat, and their companion the other.

use tablee_protocol::{Access, ErrorCode, Refusal, Seat, TimeControl};

use crate::room::log::entry::Entry;
use crate::room::{Context, HOST, MemberId, Occupant, Room};

impl Room {
    /// In a new room: seats both, starts the game, and locks the room.
    pub fn share_device(&mut self, context: &Context) -> Result<(), Refusal> {
        let &[first, second] = self.setup.seats() else {
            return Err(Refusal::about(ErrorCode::BadOption, "game"));
        };
        if self.clocks.control != TimeControl::None {
            return Err(Refusal::about(ErrorCode::BadOption, "clock"));
        }
        let access = Access { locked: true, spectators: false, listed: false };
        self.record(Entry::AccessSet { access }, context.now)?;
        self.record(Entry::CompanionSat { seat: second }, context.now)?;
        self.sit(HOST, Some(first), context)
    }

    pub(in crate::room) fn is_on_one_device(&self) -> bool {
        let mut seated = self.slots.iter().filter_map(|slot| slot.member);
        seated.any(|member| self.member(member).who == Occupant::Companion)
    }

    /// The member that one of this member's sockets acts as. A seat with secrets is given only to
    /// a socket that asks for it, so that a reload shows none.
    pub fn acting_member(&self, member: MemberId, wanted: Option<Seat>) -> MemberId {
        if member != HOST || !self.is_on_one_device() {
            return member;
        }
        let seats = self.turn().into_iter().chain(self.setup.seats().iter().copied());
        let harmless = seats.filter(|&seat| Some(seat) != self.setup.keeper());
        wanted.into_iter().chain(harmless).find_map(|seat| self.occupant(seat)).unwrap_or(member)
    }
}
