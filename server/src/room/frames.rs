//! What a room looks like to each of its members.

use tablee_protocol::{self as wire, RoomFrame, SeatInfo, StateFrame, You};

use super::{HOST, MemberId, Room};
use crate::limits::EVENTS_ON_HELLO;

/// How much of a game's history one socket has been sent.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Told {
    game_number: u32,
    events: usize,
}

impl Room {
    pub fn room_frame(&self, viewer: MemberId, present: &[MemberId]) -> RoomFrame {
        let describe = |id: MemberId| wire::Member {
            id: id.0,
            name: self.member(id).name.clone(),
            present: present.contains(&id),
            host: id == HOST,
        };
        let seats = self.places.iter().map(|place| SeatInfo {
            seat: place.seat,
            player: place.member.map(describe),
            wants_rematch: place.wants_rematch,
        });
        let watching = present.iter().copied().filter(|&id| self.seat_of(id).is_none());
        RoomFrame {
            room: self.code.to_string(),
            game: self.setup.game,
            options: self.setup.options.clone(),
            phase: self.phase(),
            seats: seats.collect(),
            spectators: watching.map(describe).collect(),
            you: You {
                id: viewer.0,
                name: self.member(viewer).name.clone(),
                seat: self.seat_of(viewer),
                host: viewer == HOST,
            },
        }
    }

    /// The game as `viewer` may see it, with the events that `told` lacks. Brings `told` up to date.
    pub fn state_frame(&self, viewer: MemberId, told: &mut Told) -> Option<StateFrame> {
        let game = self.game.as_ref()?;
        let seat = self.seat_of(viewer);
        let events = game.history_length(seat);
        let from = if told.game_number == self.game_number {
            told.events
        } else {
            events.saturating_sub(EVENTS_ON_HELLO)
        };
        *told = Told { game_number: self.game_number, events };
        Some(StateFrame {
            seat,
            seq: self.member(viewer).seq,
            game_number: self.game_number,
            turn: game.turn(),
            outcome: game.outcome(),
            picture: game.picture(seat, from),
        })
    }
}
