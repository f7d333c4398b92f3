//! A socket's frames that must wait for their time.
//!
//! The socket's own task sends them, since the room's may be busy with the very draft that they hide.

use std::collections::VecDeque;
use std::task::Context;

use futures_util::FutureExt;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Bytes;

use crate::runtime::{ExactTimer, sleep_exactly_until};

#[derive(Default)]
pub struct DelayedFrames(VecDeque<(Option<(Instant, ExactTimer)>, Bytes)>);

impl DelayedFrames {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A frame with no time of its own waits only for those before it.
    pub fn push(&mut self, frame: &[u8], not_before: Option<Instant>) {
        let timer = not_before.map(|time| (time, sleep_exactly_until(time)));
        self.0.push_back((timer, Bytes::copy_from_slice(frame)));
    }

    pub fn first_release(&self) -> Option<Instant> {
        Some(self.0.front()?.0.as_ref()?.0)
    }

    /// The first frame if its time has come. Otherwise the task is woken when it does.
    pub fn pop_due(&mut self, context: &mut Context) -> Option<Bytes> {
        if let (Some((time, timer)), _) = self.0.front_mut()?
            && Instant::now() < *time
            && timer.poll_unpin(context).is_pending()
        {
            return None;
        }
        let (_, frame) = self.0.pop_front()?;
        if self.0.is_empty() {
            self.0.shrink_to_fit();
        }
        Some(frame)
    }
}

#[cfg(test)]
mod tests {
    use std::future::poll_fn;
    use std::task::Poll;
    use std::time::Duration;

    use super::*;

    #[test]
    fn frames_leave_in_order_after_their_time_without_the_runtimes_timers() {
        let runtime_without_timers = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let time = Instant::now() + Duration::from_millis(20);
        let mut frames = DelayedFrames::default();
        frames.push(b"delayed", Some(time));
        frames.push(b"behind it", None);
        for expected in ["delayed", "behind it"] {
            let due = poll_fn(|context| frames.pop_due(context).map_or(Poll::Pending, Poll::Ready));
            assert_eq!(runtime_without_timers.block_on(due), expected);
            assert!(Instant::now() >= time);
        }
    }
}
