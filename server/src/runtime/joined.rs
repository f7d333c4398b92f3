//! One socket in a room, and what it was last sent.

use std::sync::Arc;

use tablee_protocol::{CloseCode, Refusal, RoomFrame, ServerMessage, StateFrame};

use super::delay::Delay;
use super::inbox::{Joiner, SocketId};
use super::subscriber::{Subscriber, as_json};
use crate::room::{MemberId, Moment, PlayerId, Room, SendCursor, Viewer};
use crate::store::TokenHash;

pub struct JoinedSocket {
    pub socket: SocketId,
    pub viewer: Viewer,
    pub player: PlayerId,
    pub token: TokenHash,
    pub is_hidden: bool,
    pub subscriber: Subscriber,
    pub cursor: SendCursor,
    wants_changes: bool,
    /// What lean frames are changes from.
    last_state: Option<Arc<StateFrame>>,
    /// Kept only while there are spectators. Without them a room frame is small and rare, and an
    /// idle socket's memory matters more.
    last_room: Option<Box<RoomFrame>>,
}

/// The pictures that one broadcast has made for spectators, and their texts, so that each is made once.
#[derive(Default)]
pub struct SpectatorFrames {
    pictures: Vec<(SendCursor, SendCursor, Arc<StateFrame>)>,
    texts: Vec<SharedText>,
}

struct SharedText {
    state: Arc<StateFrame>,
    before: Option<Arc<StateFrame>>,
    text: Vec<u8>,
}

fn write_state(state: &StateFrame, before: Option<&StateFrame>, text: &mut Vec<u8>) {
    match before.and_then(|before| state.changes_since(before)) {
        Some(changes) => as_json(&changes)(text),
        None => as_json(&ServerMessage::State(state))(text),
    }
}

impl SpectatorFrames {
    /// Moves `cursor` on, as [`Room::state_frame`] does.
    fn picture(
        &mut self,
        room: &Room,
        viewer: Viewer,
        cursor: &mut SendCursor,
        now: Moment,
    ) -> Option<Arc<StateFrame>> {
        if let Some((_, after, state)) = self.pictures.iter().find(|(before, ..)| before == cursor)
        {
            *cursor = *after;
            return Some(state.clone());
        }
        let before = *cursor;
        let state = Arc::new(room.state_frame(viewer, cursor, now)?);
        self.pictures.push((before, *cursor, state.clone()));
        Some(state)
    }

    fn text(&mut self, state: &Arc<StateFrame>, before: Option<Arc<StateFrame>>) -> &[u8] {
        let address = |frame: &Option<Arc<StateFrame>>| frame.as_ref().map(Arc::as_ptr);
        let is_it = |it: &SharedText| {
            Arc::ptr_eq(&it.state, state) && address(&it.before) == address(&before)
        };
        let place = self.texts.iter().position(is_it).unwrap_or_else(|| {
            let mut text = Vec::new();
            write_state(state, before.as_deref(), &mut text);
            self.texts.push(SharedText { state: state.clone(), before, text });
            self.texts.len() - 1
        });
        &self.texts[place].text
    }
}

impl JoinedSocket {
    pub fn new(socket: SocketId, member: MemberId, joiner: Joiner) -> Self {
        Self {
            socket,
            viewer: Viewer { member, only_watches: joiner.only_watches },
            player: joiner.player.id,
            token: joiner.token,
            is_hidden: joiner.is_hidden,
            subscriber: Subscriber::new(joiner.sink),
            cursor: SendCursor::default(),
            wants_changes: joiner.wants_changes,
            last_state: None,
            last_room: None,
        }
    }

    pub fn makes_present(&self, member: MemberId) -> bool {
        self.viewer.member == member && !self.viewer.only_watches
    }

    pub fn set_delay(&mut self, room: &Room, delay: Option<Delay>) {
        self.subscriber.delayed_from = delay.and_then(|delay| delay.start_for(room, self.viewer));
    }

    pub fn send_room(&mut self, frame: RoomFrame) {
        match self.last_room.take() {
            Some(before) => self.subscriber.send(&frame.changes_since(&before)),
            None => self.subscriber.send(&ServerMessage::Room(&frame)),
        }
        if self.wants_changes && !frame.spectators.is_empty() {
            self.last_room = Some(Box::new(frame));
        }
    }

    pub fn send_state(&mut self, room: &Room, now: Moment) {
        let Some(mut state) = room.state_frame(self.viewer, &mut self.cursor, now) else { return };
        self.subscriber.send_text(&|text| write_state(&state, self.last_state.as_deref(), text));
        if self.wants_changes {
            state.drop_events();
            match self.last_state.as_mut().and_then(Arc::get_mut) {
                Some(last) => *last = state,
                None => self.last_state = Some(Arc::new(state)),
            }
        }
    }

    /// For a socket that is shown no seat.
    pub fn send_shared_state(&mut self, room: &Room, shared: &mut SpectatorFrames, now: Moment) {
        let Some(state) = shared.picture(room, self.viewer, &mut self.cursor, now) else { return };
        let shared_text = shared.text(&state, self.last_state.take());
        self.subscriber.send_text(&|text| text.extend_from_slice(shared_text));
        self.last_state = self.wants_changes.then_some(state);
    }

    pub fn expel(&mut self, refusal: &Refusal) {
        self.subscriber.send(&ServerMessage::Error(refusal));
        self.subscriber.close(CloseCode::Refused);
    }
}
