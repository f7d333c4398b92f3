//! Holds the clocks of a new game until each player has seen it.
//!
//! A host often leaves the page to send the invite, and a rematch may be accepted days later.

use tablee_protocol::{Phase, Refusal, Seat, TimeControl};

use crate::room::log::entry::Entry;
use crate::room::{MemberId, Moment, Presence, Room};

impl Room {
    /// Call it just after a game starts.
    pub(in crate::room) fn await_absent_players(
        &mut self,
        presence: &Presence,
        now: Moment,
    ) -> Result<(), Refusal> {
        if self.clocks.control == TimeControl::None {
            return Ok(());
        }
        for &seat in self.setup.seats() {
            let is_looking = self.occupant(seat).is_some_and(|member| presence.is_looking(member));
            if !is_looking && self.bot_at(seat).is_none() {
                self.record(Entry::Awaited { seat }, now)?;
            }
        }
        Ok(())
    }

    /// Notes that a member has the game in sight.
    pub fn mark_seen(&mut self, member: MemberId, now: Moment) -> Result<(), Refusal> {
        match self.seat_of(member).filter(|&seat| self.is_awaited(seat)) {
            Some(seat) => self.record(Entry::Saw { seat }, now),
            None => Ok(()),
        }
    }

    pub(in crate::room) fn is_awaited(&self, seat: Seat) -> bool {
        let is_unseen = self.slots.iter().any(|slot| slot.seat == seat && slot.is_awaited);
        is_unseen && self.phase() == Phase::Playing
    }

    pub(in crate::room) fn awaits_anyone(&self) -> bool {
        self.slots.iter().any(|slot| self.is_awaited(slot.seat))
    }
}
