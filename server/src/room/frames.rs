//! What a room looks like to each of its members.

use std::sync::Arc;

use tablee_games::{Detail, Game};
use tablee_protocol::{Challenge, Member, RoomFrame, Seat, SeatInfo, StateFrame, You};

use super::limits::EVENTS_ON_HELLO;
use super::play::clocks::Clocks;
use super::{HOST, MemberId, Moment, Presence, Room};

/// Whose eyes a socket has.
#[derive(Clone, Copy)]
pub struct Viewer {
    /// A club's projector is none.
    pub member: Option<MemberId>,
    /// It is shown what a spectator may know, even if its member has a seat.
    pub only_watches: bool,
}

/// How much of a game one socket has been sent, and in what detail it wants it.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct SendCursor {
    game_number: u32,
    events: usize,
    detail: Detail,
}

impl SendCursor {
    pub fn set_aids(&mut self, on: bool) {
        self.detail = if on { Detail::Aids } else { Detail::Plain };
    }
}

impl Room {
    pub fn seat_shown_to(&self, viewer: Viewer) -> Option<Seat> {
        self.seat_of(viewer.member?).filter(|_| !viewer.only_watches)
    }

    pub fn room_frame(&self, viewer: Viewer, presence: &Presence, now: Moment) -> RoomFrame {
        let is_host = viewer.member == Some(HOST) && !viewer.only_watches;
        let describe = |id: MemberId| {
            let member = self.member(id);
            let bot = member.who.bot();
            let away_ms =
                presence.away_for(id, now).filter(|_| bot.is_none() && !self.is_on_one_device());
            Member {
                id: id.0,
                name: member.shown_name(),
                present: away_ms.is_none(),
                away_ms,
                host: id == HOST,
                deleted: member.is_deleted(),
                bot,
            }
        };
        let seats = self.slots.iter().map(|slot| SeatInfo {
            seat: slot.seat,
            player: slot.member.map(describe),
            wins: slot.member.map_or(0, |member| self.member(member).wins),
            wants_rematch: slot.wants_rematch,
            offers_draw: self.draw_offer == Some(slot.seat),
            awaited: self.is_awaited(slot.seat),
            forfeits_in_ms: self.forfeits_in(slot.seat, presence, now),
        });
        let watching = presence.members().iter().copied().filter(|&id| self.seat_of(id).is_none());
        let may_come_back = |&id: &MemberId| {
            let member = self.member(id);
            !presence.has(id)
                && !self.hosts_or_plays(id)
                && !member.removed
                && member.name.is_some()
        };
        let shown_to_host = if is_host { self.members.len() as u32 } else { 0 };
        let absent = (0..shown_to_host).map(MemberId).filter(may_come_back);
        RoomFrame {
            room: self.code.to_string(),
            game: self.setup.game,
            rules: self.game.as_deref().map_or(self.setup.rules_version(), Game::rules_version),
            options: self.setup.options.clone(),
            clock: self.clocks.control,
            access: self.access,
            phase: self.phase(),
            game_number: self.game_number,
            drawn_games: self.drawn_games,
            rematch: self.rematch,
            step_for: self.step_for(),
            challenge: self.challenge.map(|challenge| Challenge {
                member: challenge.guest.0,
                name: self.member(challenge.guest).shown_name(),
                declined: challenge.declined,
            }),
            club: self.club.map(|club| club.0.to_string()),
            one_device: self.is_on_one_device(),
            seats: seats.collect(),
            spectators: watching.map(describe).collect(),
            absent_spectators: absent.map(describe).collect(),
            you: You {
                id: viewer.member.map_or(u32::MAX, |member| member.0),
                name: viewer.member.map(|id| self.member(id).shown_name()).unwrap_or_default(),
                seat: self.seat_shown_to(viewer),
                host: is_host,
            },
        }
    }

    /// The game as `viewer` may see it, with the events after `cursor`, which it moves on.
    pub fn state_frame(
        &self,
        viewer: Viewer,
        cursor: &mut SendCursor,
        now: Moment,
    ) -> Option<StateFrame> {
        Some(self.game_view(viewer)?.frame(cursor, now))
    }

    pub(super) fn game_view(&self, viewer: Viewer) -> Option<GameView> {
        let seat = self.seat_shown_to(viewer);
        Some(GameView {
            game: self.game.clone()?,
            seat,
            // It counts private actions.
            seq: seat.and(viewer.member).map_or(0, |member| self.member(member).seq),
            game_number: self.game_number,
            clocks: self.clocks.clone(),
        })
    }
}

/// All that one viewer's `state` frames are made from.
pub(super) struct GameView {
    pub game: Arc<Game>,
    seat: Option<Seat>,
    pub seq: u32,
    game_number: u32,
    clocks: Clocks,
}

impl GameView {
    /// Moves `cursor` past every event, and gives the first that it had not passed.
    pub fn advance(&self, cursor: &mut SendCursor) -> usize {
        let events = self.game.history_length(self.seat);
        let from = match cursor.game_number == self.game_number {
            true => cursor.events,
            false => events.saturating_sub(EVENTS_ON_HELLO),
        };
        (cursor.game_number, cursor.events) = (self.game_number, events);
        from
    }

    pub fn frame(&self, cursor: &mut SendCursor, now: Moment) -> StateFrame {
        StateFrame {
            seat: self.seat,
            seq: self.seq,
            drafted: 0,
            game_number: self.game_number,
            turn: self.game.turn(),
            outcome: self.game.outcome(),
            clocks: self.clocks.view(now),
            picture: self.game.detailed_picture(self.seat, self.advance(cursor), cursor.detail),
        }
    }
}
