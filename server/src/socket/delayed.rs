//! A socket's frames that must wait for their time.
//!
//! The socket's own task sends them, since the room's may be busy with the very draft that they hide.

use std::collections::VecDeque;
use std::pin::Pin;
use std::task::Context;

use tokio::time::{Instant, Sleep, sleep_until};
use tokio_tungstenite::tungstenite::Bytes;

#[derive(Default)]
pub struct DelayedFrames(VecDeque<(Option<Pin<Box<Sleep>>>, Bytes)>);

impl DelayedFrames {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A frame with no time of its own waits only for those before it.
    pub fn push(&mut self, frame: &[u8], not_before: Option<Instant>) {
        let timer = not_before.map(|time| Box::pin(sleep_until(time)));
        self.0.push_back((timer, Bytes::copy_from_slice(frame)));
    }

    pub fn first_release(&self) -> Option<Instant> {
        Some(self.0.front()?.0.as_ref()?.deadline())
    }

    /// The first frame if its time has come. Otherwise the task is woken when it does.
    pub fn pop_due(&mut self, context: &mut Context) -> Option<Bytes> {
        let (timer, _) = self.0.front_mut()?;
        if timer.as_mut().is_some_and(|timer| timer.as_mut().poll(context).is_pending()) {
            return None;
        }
        let (_, frame) = self.0.pop_front()?;
        if self.0.is_empty() {
            self.0.shrink_to_fit();
        }
        Some(frame)
    }
}
