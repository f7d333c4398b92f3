//! The turn of a seat that has secrets, as one socket drafts it.
//!
//! A hidden action never reaches the room, so nobody can time it there. The socket plays on a copy
//! of the game, and the first action that others can see takes the whole draft to the room.

use std::sync::Arc;

use serde_json::Value;
use tablee_games::Seen;
use tablee_protocol::{ErrorCode, Refusal, Seat, StateFrame};

use crate::room::frames::GameView;
use crate::room::limits::ACTIONS_PER_GAME;
use crate::room::log::entry::Entry;
use crate::room::{MemberId, Moment, Room, SendCursor, Viewer};

pub struct Draft {
    /// It shares the room's game until the first action.
    view: GameView,
    seat: Seat,
    /// Of the room's game, when it was copied.
    version: u32,
    cursor: SendCursor,
    actions: Vec<Value>,
    actions_allowed: usize,
}

/// A draft whose last action others can see.
pub struct FinishedDraft {
    version: u32,
    actions: Vec<Value>,
    /// What its socket has been sent.
    pub cursor: SendCursor,
}

impl Draft {
    /// Plays `earlier` again on this copy, unless the room has moved on since.
    pub fn resume(&mut self, earlier: Self) {
        if earlier.version == self.version {
            for action in &earlier.actions {
                // The same game has accepted it before.
                self.act(self.view.seq, action).ok();
            }
        }
    }

    /// Gives the draft for the room once an action is public. This copy is then of no more use
    /// than to [`Self::resume`] from, if the room refuses.
    pub fn act(&mut self, seq: u32, action: &Value) -> Result<Option<FinishedDraft>, Refusal> {
        if seq != self.view.seq {
            return Err(ErrorCode::Stale.into());
        }
        if self.actions.len() >= self.actions_allowed {
            return Err(ErrorCode::RoomWornOut.into());
        }
        let played = Arc::make_mut(&mut self.view.game).act(self.seat, action)?;
        if played.seen == Seen::Privately {
            self.actions.push(played.action);
            self.view.seq += 1;
            return Ok(None);
        }
        let actions = self.actions.iter().cloned().chain([played.action]).collect();
        Ok(Some(FinishedDraft { version: self.version, actions, cursor: self.cursor }))
    }

    pub fn state_frame(&mut self, now: Moment) -> StateFrame {
        StateFrame { drafted: self.actions.len() as u32, ..self.view.frame(&mut self.cursor, now) }
    }
}

impl Room {
    /// Whether this seat is to play, and its actions must come as a draft.
    pub(in crate::room) fn is_drafting(&self, seat: Seat) -> bool {
        Some(seat) == self.turn() && Some(seat) == self.setup.keeper()
    }

    /// In place of a [`Self::state_frame`], for a viewer who is to draft.
    pub fn draft_for(&self, viewer: Viewer, cursor: &mut SendCursor) -> Option<Draft> {
        let seat = self.seat_shown_to(viewer).filter(|&seat| self.is_drafting(seat))?;
        let played = self.slots.iter().find(|slot| slot.seat == seat)?.actions;
        let draft = Draft {
            view: self.game_view(viewer)?,
            seat,
            version: self.game_version,
            cursor: *cursor,
            actions: Vec::new(),
            actions_allowed: ACTIONS_PER_GAME.saturating_sub(played) as usize,
        };
        draft.view.advance(cursor);
        Some(draft)
    }

    /// Plays all of a draft or none: a game of the same version accepts what its copy did.
    pub fn play_draft(
        &mut self,
        member: MemberId,
        draft: FinishedDraft,
        now: Moment,
    ) -> Result<(), Refusal> {
        let seat = self.own_seat(member)?;
        self.require(tablee_protocol::Phase::Playing)?;
        if draft.version != self.game_version {
            return Err(ErrorCode::Stale.into());
        }
        for action in draft.actions {
            self.record(Entry::Acted { seat, action }, now)?;
        }
        self.mark_seen(member, now)
    }
}
