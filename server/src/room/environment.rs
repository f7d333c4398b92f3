//! The time and the randomness that the server takes from outside, so that tests can fix them.

use tablee_games::Seed;

use super::time::{Millis, Moment};

pub trait Environment: Send + Sync + 'static {
    /// The wall clock.
    fn now(&self) -> Millis;

    /// How long the server has been running, from any origin. A sleep, a pause or a step of the
    /// wall clock adds nothing to it.
    fn running_time(&self) -> Millis;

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
