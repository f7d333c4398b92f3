//! The limits on one room. Each is set well above real use, and listed in `docs/settings.md`.

use super::time::{Millis, SECOND};

/// People who have ever entered one room.
pub const MEMBERS: usize = 500;
pub const SPECTATORS: usize = 100;
pub const SOCKETS_PER_MEMBER: usize = 10;
/// For each seat. The longest game of Quantum Cat that the rules allow is shorter.
pub const ACTIONS_PER_GAME: u32 = 20_000;
/// For each player. Past it, or past [`GAMES_PER_ROOM`], there is no rematch.
pub const ACTIONS_PER_ROOM: u32 = 50_000;
pub const GAMES_PER_ROOM: u32 = 500;
/// Changes of seat or of settings, and offers, between the starts of two games.
pub const ADMIN_ENTRIES: u32 = 2000;
pub const CHAT_LENGTH: usize = 300;
pub const CHAT_LINES: u32 = 5000;
/// A member may send [`CHAT_BURST`] lines at once, and then one at this interval.
pub const CHAT_INTERVAL: Millis = 2 * SECOND;
pub const CHAT_BURST: i64 = 6;
/// How much history a `hello` is answered with.
pub const EVENTS_ON_HELLO: usize = 600;
