//! How long a writer waits between commits, so that more actions share each.

use std::time::Duration;

/// Bounds how long the first in a batch waits for the last.
pub const LARGEST_BATCH: usize = 1024;
/// An fsync and its wake-ups cost as much CPU as several actions, so the next commit is delayed by
/// this much for each job that shared the last one. A job that comes alone delays no other.
const GAP_PER_JOB: Duration = Duration::from_millis(2);
const LONGEST_GAP: Duration = Duration::from_millis(12);
/// A batch this large gains little from growing, and a long gap would only cap the rate.
const AMPLE_BATCH: usize = 32;

/// From the start of a commit of so many jobs to the start of the next.
pub fn gap_after(jobs: usize) -> Duration {
    match jobs {
        LARGEST_BATCH.. => Duration::ZERO,
        AMPLE_BATCH.. => GAP_PER_JOB,
        _ => (GAP_PER_JOB * jobs.saturating_sub(1) as u32).min(LONGEST_GAP),
    }
}
