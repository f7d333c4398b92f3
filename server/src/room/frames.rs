//! What a room looks like to each of its members.

use tablee_games::Detail;
use tablee_protocol::{self as wire, RoomFrame, SeatInfo, StateFrame, You};

use super::members::HOST;
use super::{MemberId, Presence, Room};
use crate::environment::Moment;
use crate::limits::EVENTS_ON_HELLO;

/// How much of a game one socket has been sent, and in what detail it wants it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Told {
    game_number: u32,
    events: usize,
    pub detail: Detail,
}

impl Room {
    pub fn room_frame(&self, viewer: MemberId, presence: &Presence, now: Moment) -> RoomFrame {
        let describe = |id: MemberId| {
            let member = self.member(id);
            let bot = member.who.bot();
            let away_ms = presence.away_for(id, now.wall).filter(|_| bot.is_none());
            wire::Member {
                id: id.0,
                name: member.name.clone(),
                present: away_ms.is_none(),
                away_ms,
                host: id == HOST,
                bot,
            }
        };
        let seats = self.places.iter().map(|place| SeatInfo {
            seat: place.seat,
            player: place.member.map(describe),
            wins: place.member.map_or(0, |member| self.member(member).wins),
            wants_rematch: place.wants_rematch,
            offers_draw: self.draw_offer == Some(place.seat),
            forfeits_in_ms: self.forfeits_in(place.seat, presence, now.wall),
        });
        let watching = presence.members().iter().copied().filter(|&id| self.seat_of(id).is_none());
        RoomFrame {
            room: self.code.to_string(),
            game: self.setup.game,
            options: self.setup.options.clone(),
            clock: self.clocks.control,
            access: self.access,
            phase: self.phase(),
            game_number: self.game_number,
            drawn_games: self.drawn_games,
            rematch: self.rematch,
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
    pub fn state_frame(
        &self,
        viewer: MemberId,
        told: &mut Told,
        now: Moment,
    ) -> Option<StateFrame> {
        let game = self.game.as_ref()?;
        let seat = self.seat_of(viewer);
        let events = game.history_length(seat);
        let from = if told.game_number == self.game_number {
            told.events
        } else {
            events.saturating_sub(EVENTS_ON_HELLO)
        };
        (told.game_number, told.events) = (self.game_number, events);
        Some(StateFrame {
            seat,
            seq: self.member(viewer).seq,
            game_number: self.game_number,
            turn: game.turn(),
            outcome: game.outcome(),
            clocks: self.clocks.view(now),
            picture: game.detailed_picture(seat, from, told.detail),
        })
    }
}
