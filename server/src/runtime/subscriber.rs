//! A room's end of one socket.

use std::sync::Arc;

use serde::Serialize;
use tablee_protocol::CloseCode;
use tokio::time::Instant;

use super::delay::release_time;

/// Appends a frame's text.
pub type Fill<'a> = &'a dyn Fn(&mut Vec<u8>);

pub fn as_json(frame: &impl Serialize) -> impl Fn(&mut Vec<u8>) {
    move |text| serde_json::to_writer(text, frame).expect("a frame is plain data")
}

/// The writing half of a socket. Neither method may wait, since a room calls them.
pub trait FrameSink: Send + Sync {
    /// Says whether the frame was taken. It is not if the socket has closed or is too far behind.
    /// Frames go out in order, and none before its own `not_before`.
    fn try_send(&self, fill: Fill, not_before: Option<Instant>) -> bool;

    /// The first code given is the one that the client gets, after every frame that was taken.
    fn close(&self, code: CloseCode);
}

/// Sends every frame or none from some point on, so that a client never sees a gap.
/// Dropping it, even in a panic, closes the socket, and the client dials again.
pub struct Subscriber {
    sink: Option<Arc<dyn FrameSink>>,
    /// While this is set, frames wait for their [`release_time`].
    pub delayed_from: Option<Instant>,
}

impl Subscriber {
    pub fn new(sink: Arc<dyn FrameSink>) -> Self {
        Self { sink: Some(sink), delayed_from: None }
    }

    pub fn is_open(&self) -> bool {
        self.sink.is_some()
    }

    pub fn send(&mut self, frame: &impl Serialize) {
        self.send_text(&as_json(frame));
    }

    pub fn send_text(&mut self, fill: Fill) {
        let Some(sink) = &self.sink else { return };
        let was_taken = sink.try_send(fill, self.delayed_from.map(release_time));
        if !was_taken {
            self.close(CloseCode::TryAgain);
        }
    }

    pub fn close(&mut self, code: CloseCode) {
        if let Some(sink) = self.sink.take() {
            sink.close(code);
        }
    }
}

impl Drop for Subscriber {
    fn drop(&mut self) {
        self.close(CloseCode::TryAgain);
    }
}
