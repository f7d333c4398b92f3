//! A room's end of one socket.

use std::sync::Arc;

use serde::Serialize;
use tablee_protocol::CloseCode;

/// Appends a frame's text.
pub type Fill<'a> = &'a dyn Fn(&mut Vec<u8>);

pub fn as_json(frame: &impl Serialize) -> impl Fn(&mut Vec<u8>) {
    move |text| serde_json::to_writer(text, frame).expect("a frame is plain data")
}

/// The writing half of a socket. Neither method may wait, since a room calls them.
pub trait FrameSink: Send + Sync {
    /// Says whether the frame was taken. It is not if the socket has closed or is too far behind.
    fn try_send(&self, fill: Fill) -> bool;

    /// The first code given is the one that the client gets.
    fn close(&self, code: CloseCode);
}

/// Sends every frame or none from some point on, so that a client never sees a gap.
/// Dropping it, even in a panic, closes the socket, and the client dials again.
pub struct Subscriber(Option<Arc<dyn FrameSink>>);

impl Subscriber {
    pub fn new(sink: Arc<dyn FrameSink>) -> Self {
        Self(Some(sink))
    }

    pub fn is_open(&self) -> bool {
        self.0.is_some()
    }

    pub fn send(&mut self, frame: &impl Serialize) {
        self.send_text(&as_json(frame));
    }

    pub fn send_text(&mut self, fill: Fill) {
        let Some(sink) = &self.0 else { return };
        let was_taken = sink.try_send(fill);
        if !was_taken {
            self.close(CloseCode::TryAgain);
        }
    }

    pub fn close(&mut self, code: CloseCode) {
        if let Some(sink) = self.0.take() {
            sink.close(code);
        }
    }
}

impl Drop for Subscriber {
    fn drop(&mut self) {
        self.close(CloseCode::TryAgain);
    }
}
