//! Hides a draft from those who time a room's answers.
//!
//! A room is a little slower while it checks and saves a drafted action. So for as long as a person
//! may be drafting, which everyone can see, the others are answered late, and on a beat.

use std::sync::LazyLock;
use std::time::Duration;

pub use futures_timer::Delay as ExactTimer;
use tablee_protocol::Seat;
use tokio::time::Instant;

use super::clock::Clock;
use crate::room::{Moment, Room, Viewer};

/// Longer than two commits under load, and too short to be felt.
const LEAST_DELAY: Duration = Duration::from_millis(30);
/// Hides how late a question was read, by a thread that may have been busy with the draft.
const BEAT: Duration = Duration::from_millis(20);
static FIRST_BEAT: LazyLock<Instant> = LazyLock::new(Instant::now);

/// When an answer that is ready now may be sent.
pub fn release_time(asked_at: Instant) -> Instant {
    let earliest = (asked_at + LEAST_DELAY).max(Instant::now());
    let past_beat = (earliest - *FIRST_BEAT).as_nanos() % BEAT.as_nanos();
    earliest + BEAT - Duration::from_nanos(past_beat as u64)
}

/// Tokio's timers ring a whole number of milliseconds after their thread last had work, so the
/// fraction of a millisecond in a delay would show a draft. This one has a thread of its own.
pub fn sleep_exactly_until(time: Instant) -> ExactTimer {
    ExactTimer::new(time.saturating_duration_since(Instant::now()))
}

/// When something was asked of a room. The asker's task takes it, so it does not show how busy the room was.
#[derive(Clone, Copy)]
pub struct Stamp {
    instant: Instant,
    moment: Moment,
}

impl Stamp {
    pub fn now(clock: &Clock) -> Self {
        Self { instant: Instant::now(), moment: clock.now() }
    }
}

/// Applies to every frame that one input causes, since an asker may listen on another socket.
#[derive(Clone, Copy)]
pub struct Delay {
    asked: Stamp,
    drafter: Seat,
}

impl Delay {
    /// `None` if nobody may be drafting, or if `sender` is the one who may.
    pub fn of_input(room: &Room, sender: Option<Viewer>, asked: Stamp) -> Option<Self> {
        let drafter = room.seat_that_may_draft()?;
        let senders_seat = sender.and_then(|sender| room.seat_shown_to(sender));
        (senders_seat != Some(drafter)).then_some(Self { asked, drafter })
    }

    /// What clocks and absences are shown as of. The present would tell when a frame was made.
    pub fn time_shown(self) -> Moment {
        self.asked.moment
    }

    /// The time that this viewer's frames are delayed from. The drafter's are not delayed.
    pub fn start_for(self, room: &Room, viewer: Viewer) -> Option<Instant> {
        (room.seat_shown_to(viewer) != Some(self.drafter)).then_some(self.asked.instant)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_leaves_on_the_first_beat_after_both_its_delay_and_its_work() {
        let first_beat = *FIRST_BEAT;
        for took in [0, 15, 45, 130].map(Duration::from_millis) {
            let ready_at = Instant::now();
            let asked_at = ready_at - took;
            let release = release_time(asked_at);
            assert_eq!((release - first_beat).as_nanos() % BEAT.as_nanos(), 0);
            assert!(release > ready_at && release > asked_at + LEAST_DELAY);
            assert!(release - BEAT <= Instant::now().max(asked_at + LEAST_DELAY));
        }
    }
}
