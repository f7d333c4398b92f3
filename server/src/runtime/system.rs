//! The real clocks and the operating system's randomness.

use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use crate::room::{Environment, Millis};

/// A longer gap between two readings means that the process was not running.
const LONGEST_STEP: Duration = Duration::from_secs(2);

/// The [`Environment`] of a real server.
pub struct System;

impl Environment for System {
    fn now(&self) -> Millis {
        SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as Millis)
    }

    /// It follows the monotonic clock in short steps only, which is decided at each reading.
    fn running_time(&self) -> Millis {
        static LAST: LazyLock<Mutex<(Instant, Duration)>> =
            LazyLock::new(|| Mutex::new((Instant::now(), Duration::ZERO)));
        let (read_at, total) = &mut *LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let now = Instant::now();
        let step = now - std::mem::replace(read_at, now);
        if step <= LONGEST_STEP {
            *total += step;
        }
        total.as_millis() as Millis
    }

    fn random(&self) -> [u8; 32] {
        use rand::RngExt;
        rand::rand_core::UnwrapErr(rand::rngs::SysRng).random()
    }
}
