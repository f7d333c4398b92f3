//! The time and the randomness that the server takes from outside, so that tests can fix them.

use tablee_games::Seed;

use super::time::{Millis, Moment};

pub trait Environment: Send + Sync + 'static {
    /// The wall clock.
    fn now(&self) -> Millis;

    /// A clock that nobody can set, from any origin. With one, the server can tell a sleep or a
    /// step of the wall clock from time spent playing. Without, it believes [`Self::now`]
    /// whenever that goes forward.
    fn monotonic(&self) -> Option<Millis> {
        None
    }

    /// Unguessable bits, for tokens, ids and room codes.
    fn random(&self) -> [u8; 32];

    /// The secret of a new game.
    fn game_seed(&self) -> Seed {
        Seed(self.random())
    }

    fn random_number(&self) -> u64 {
        let [a, b, c, d, e, f, g, h, ..] = self.random();
        u64::from_le_bytes([a, b, c, d, e, f, g, h])
    }
}

/// What a room needs from outside to carry out one message.
pub struct Context<'a> {
    pub now: Moment,
    pub environment: &'a dyn Environment,
    /// The store's secret, from which each day's seeds come.
    pub daily_key: &'a str,
    pub limits_chat_rate: bool,
}
