//! The stated limits. Each is set well above real use.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

pub const MESSAGE_BYTES: usize = 8 * 1024;
pub const BODY_BYTES: usize = 16 * 1024;
pub const HEADER_WAIT: Duration = Duration::from_secs(10);
pub const HELLO_WAIT: Duration = Duration::from_secs(10);
/// A reader that takes longer to accept one frame is dropped, and resyncs.
pub const WRITE_WAIT: Duration = Duration::from_secs(10);
/// A reader so many frames behind is dropped, and resyncs.
pub const FRAMES_BEHIND: usize = 64;
/// How much history a `hello` is answered with.
pub const EVENTS_ON_HELLO: usize = 600;

const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(30).unwrap();
const MESSAGE_BURST: NonZeroU32 = NonZeroU32::new(120).unwrap();

pub struct Limits {
    enforced: bool,
}

impl Limits {
    pub fn new(enforced: bool) -> Self {
        Self { enforced }
    }

    /// The allowance of one socket.
    pub fn message_rate(&self) -> Option<DefaultDirectRateLimiter> {
        let quota = Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGE_BURST);
        self.enforced.then(|| RateLimiter::direct(quota))
    }
}
