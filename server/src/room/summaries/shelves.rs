//! Where a room stands in each of its players' lists.

use tablee_protocol::Phase;

use crate::room::{HOST, MemberId, Millis, Room, Summary};

/// The groups of a player's list, in order. The numbers are stored.
#[derive(Clone, Copy)]
pub enum Shelf {
    /// A challenge or a rematch awaits their answer. The store also puts unread chat here.
    Waiting = 0,
    /// Those in which it is their turn join the first shelf as the list is read, so that a turn
    /// need not write a row for each player.
    WithPeople = 1,
    Unfinished = 2,
    Finished = 3,
}

impl Room {
    fn shelf_of(&self, member: MemberId) -> Shelf {
        let opponent = self.seat_of(member).and_then(|seat| self.opponent(seat));
        let is_asked_for_rematch =
            self.slots.iter().any(|slot| Some(slot.seat) == opponent && slot.wants_rematch);
        match (self.phase(), self.awaited_guest()) {
            (_, Some(guest)) if guest == member => Shelf::Waiting,
            (_, Some(_)) => Shelf::WithPeople,
            (Phase::Playing, _) if self.has_two_people() => Shelf::WithPeople,
            (Phase::Finished, _) if is_asked_for_rematch => Shelf::Waiting,
            (Phase::Finished, _) => Shelf::Finished,
            _ => Shelf::Unfinished,
        }
    }

    /// Takes the room off every list, and puts it back on those of its host and players.
    pub(in crate::room) fn shelf_summaries(&self, at: Millis) -> Vec<Summary> {
        let seated = self.slots.iter().filter_map(|slot| slot.member);
        let guest = self.awaited_guest().filter(|&guest| self.seat_of(guest).is_none());
        let members = seated.filter(|&member| member != HOST).chain([HOST]).chain(guest);
        let members = members.filter(|&member| !self.member(member).removed);
        let shelved = members.filter_map(|member| {
            let player = self.member(member).who.player()?;
            Some(Summary::Shelved { player, shelf: self.shelf_of(member), at })
        });
        [Summary::Unshelved].into_iter().chain(shelved).collect()
    }
}
