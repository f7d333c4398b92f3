//! The real clocks and the operating system's randomness.

use std::sync::LazyLock;
use std::time::{Instant, SystemTime, UNIX_EPOCH};

use crate::room::{Environment, Millis};

/// The [`Environment`] of a real server.
pub struct System;

impl Environment for System {
    fn now(&self) -> Millis {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
    }

    fn monotonic(&self) -> Option<Millis> {
        static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);
        Some(ORIGIN.elapsed().as_millis() as Millis)
    }

    fn random(&self) -> [u8; 32] {
        use rand::RngExt;
        rand::rand_core::UnwrapErr(rand::rngs::SysRng).random()
    }
}
