//! The stated limits. Each is set well above real use.

use std::num::NonZeroU32;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};

pub const MESSAGE_BYTES: usize = 8 * 1024;
pub const BODY_BYTES: usize = 16 * 1024;
pub const REPLAY_BYTES: usize = 4 * 1024 * 1024;
pub const HEADER_WAIT: Duration = Duration::from_secs(10);
pub const HELLO_WAIT: Duration = Duration::from_secs(10);
/// A reader that takes longer to accept one frame is dropped, and resyncs.
pub const WRITE_WAIT: Duration = Duration::from_secs(10);
/// A reader so many frames behind is dropped, and resyncs.
pub const FRAMES_BEHIND: usize = 64;
/// How much history a `hello` is answered with.
pub const EVENTS_ON_HELLO: usize = 600;

/// Sockets of one player on one room.
pub const TABS: usize = 10;
pub const SPECTATORS: usize = 100;
/// People who have ever entered one room.
pub const MEMBERS: usize = 500;
/// For each seat. The longest game of Quantum Cat that the rules allow is shorter.
pub const ACTIONS_A_GAME: u32 = 20_000;
/// For each player. Past it, or past so many games, there is no rematch.
pub const ACTIONS_A_ROOM: u32 = 50_000;
pub const GAMES_A_ROOM: u32 = 500;
/// Changes of seat or of settings, and offers, between the starts of two games.
pub const TABLE_TALK: u32 = 2000;
pub const CHAT_LENGTH: usize = 300;
pub const CHAT_LINES: u32 = 5000;
/// A line every so many milliseconds, after a burst.
pub const CHAT_PACE: i64 = 2000;
pub const CHAT_BURST: i64 = 6;
pub const DEVICE_LINKS: u32 = 20;

const REPLAYS_AT_ONCE: usize = 4;
const MESSAGES_A_SECOND: NonZeroU32 = NonZeroU32::new(30).unwrap();
const MESSAGE_BURST: NonZeroU32 = NonZeroU32::new(120).unwrap();

pub struct Limits {
    enforced: bool,
    pub replays: tokio::sync::Semaphore,
}

impl Limits {
    pub fn new(enforced: bool) -> Self {
        Self { enforced, replays: tokio::sync::Semaphore::new(REPLAYS_AT_ONCE) }
    }

    /// The allowance of one socket.
    pub fn message_rate(&self) -> Option<DefaultDirectRateLimiter> {
        let quota = Quota::per_second(MESSAGES_A_SECOND).allow_burst(MESSAGE_BURST);
        self.enforced.then(|| RateLimiter::direct(quota))
    }
}
