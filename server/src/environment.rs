//! The time and the randomness that the server takes from outside, so that tests can fix them.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

use tablee_games::Seed;

use crate::store::Uptime;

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

/// An instant, with what clocks need in order not to charge for downtime.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub wall: Millis,
    /// All the time until then for which the server was down or could not save.
    pub downtime: Millis,
}

impl Moment {
    /// The time by a clock that stops while the server is down.
    pub fn uptime(self) -> Millis {
        self.wall - self.downtime
    }
}

/// All that a room may ask of the world.
pub(crate) struct Context {
    pub environment: Arc<dyn Environment>,
    /// The store's secret, from which each day's seeds come.
    pub daily_key: String,
    pub limits_rates: bool,
    downtime: AtomicI64,
    /// While the store cannot be written, the time at which it last could. Otherwise 0.
    stalled_since: AtomicI64,
}

impl Context {
    pub fn new(environment: Arc<dyn Environment>, daily_key: String, limits_rates: bool) -> Self {
        Self { environment, daily_key, limits_rates, downtime: 0.into(), stalled_since: 0.into() }
    }

    pub fn now(&self) -> Millis {
        self.environment.now()
    }

    pub fn moment(&self) -> Moment {
        let (wall, stalled_since) = (self.now(), self.stalled_since.load(Ordering::Acquire));
        let stalled_for = if stalled_since == 0 { 0 } else { wall - stalled_since };
        Moment { wall, downtime: self.downtime.load(Ordering::Acquire) + stalled_for }
    }

    /// Takes what the store says of downtime, and whether it has taken the latest beat.
    pub fn note_uptime(&self, uptime: Uptime, is_writable: bool) {
        self.downtime.store(uptime.downtime, Ordering::Release);
        self.stalled_since.store(if is_writable { 0 } else { uptime.alive_at }, Ordering::Release);
    }
}
