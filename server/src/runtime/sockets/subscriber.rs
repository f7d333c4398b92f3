//! A room's end of one socket, and what it sends there.

use std::sync::Arc;

use futures_channel::mpsc;
use tablee_protocol::{CloseCode, Refusal, ServerMessage, StateText};

use crate::room::{Draft, Moment, PlayerId, Room, SendCursor, Viewer};
use crate::store::TokenHash;

pub enum Update {
    /// A `room`, `chat` or `error` frame.
    Frame(String),
    State(Arc<StateText>),
    /// In place of a state, when it is this socket's turn to draft.
    Draft(Box<Draft>),
    /// All that the socket's last message caused has been sent.
    Answered,
    /// A socket whose updates end without this is told to dial again.
    Close(CloseCode),
}

/// Numbers the sockets of one room.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SocketId(pub u32);

pub struct Subscriber {
    pub socket: SocketId,
    pub viewer: Viewer,
    pub player: Option<PlayerId>,
    pub token: TokenHash,
    pub is_hidden: bool,
    pub cursor: SendCursor,
    pub updates: mpsc::Sender<Update>,
}

impl Subscriber {
    pub fn is_open(&self) -> bool {
        !self.updates.is_closed()
    }

    /// A room never waits. A socket that is too far behind is closed, so that it never sees a gap.
    pub fn send(&mut self, update: Update) {
        if self.updates.try_send(update).is_err() {
            self.updates.close_channel();
        }
    }

    pub fn send_frame(&mut self, frame: &ServerMessage) {
        self.send(Update::Frame(frame.to_json()));
    }

    pub fn send_state(&mut self, room: &Room, now: Moment) {
        if let Some(draft) = room.draft_for(self.viewer, &mut self.cursor) {
            self.send(Update::Draft(Box::new(draft)));
        } else if let Some(state) = room.state_frame(self.viewer, &mut self.cursor, now) {
            self.send(Update::State(Arc::new(StateText::new(&state))));
        }
    }

    pub fn close(&mut self, code: CloseCode) {
        self.send(Update::Close(code));
        self.updates.close_channel();
    }

    pub fn expel(&mut self, refusal: &Refusal) {
        self.send_frame(&ServerMessage::Error(refusal));
        self.close(CloseCode::Refused);
    }
}
