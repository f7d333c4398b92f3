//! The time and the randomness that the server takes from outside, so that tests can fix them.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use tablee_games::Seed;

/// Milliseconds: since 1970 in UTC for an instant, or else a length of time.
pub type Millis = i64;

pub trait Environment: Send + Sync + 'static {
    fn now(&self) -> Millis;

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

/// The real clock and the operating system's randomness.
pub struct System;

impl Environment for System {
    fn now(&self) -> Millis {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
    }

    fn random(&self) -> [u8; 32] {
        use rand::RngExt;
        rand::rand_core::UnwrapErr(rand::rngs::SysRng).random()
    }
}

/// All that a room may ask of the world.
pub(crate) struct Context {
    pub environment: Arc<dyn Environment>,
    /// The store's secret, from which each day's seeds come.
    pub daily_key: String,
}

impl Context {
    pub fn now(&self) -> Millis {
        self.environment.now()
    }
}
