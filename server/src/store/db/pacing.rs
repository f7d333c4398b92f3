//! How long a writer waits between commits, so that more actions share each.

use std::time::Duration;

/// Bounds how long the first in a batch waits for the last.
pub const LARGEST_BATCH: usize = 1024;
/// An fsync and its wake-ups cost as much CPU as several actions, so the next commit is delayed by
/// this much for each write that shared the last one. A write that comes alone delays no other.
const GAP_PER_WRITE: Duration = Duration::from_millis(2);
const LONGEST_GAP: Duration = Duration::from_millis(12);
/// A batch this large gains little from growing, and a long gap would only cap the rate.
const AMPLE_BATCH: usize = 32;

#[derive(Default)]
pub struct Pacing {
    last_gap: Duration,
}

impl Pacing {
    /// From the start of a commit of so many writes to the start of the next.
    pub fn gap_after(&mut self, writes: usize) -> Duration {
        let wanted = match writes {
            LARGEST_BATCH.. => Duration::ZERO,
            AMPLE_BATCH.. => GAP_PER_WRITE,
            _ => (GAP_PER_WRITE * writes.saturating_sub(1) as u32).min(LONGEST_GAP),
        };
        // It grows by steps, or one small batch among ample ones would stall a busy server.
        self.last_gap = wanted.min(self.last_gap + GAP_PER_WRITE);
        self.last_gap
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gap_grows_by_steps_and_a_lone_write_or_a_full_batch_ends_it() {
        let mut pacing = Pacing::default();
        let batches = [1, 20, 20, 20, 20, 20, 20, 20, 100, 20, 1, 2, 2, LARGEST_BATCH];
        let gaps = batches.map(|writes| pacing.gap_after(writes).as_millis());
        assert_eq!(gaps, [0, 2, 4, 6, 8, 10, 12, 12, 2, 4, 0, 2, 2, 0]);
    }
}
