//! Hides a draft from those who time a room's answers.
//!
//! A room is a little slower while it checks and saves a drafted action. So for as long as a person
//! may be drafting, which everyone can see, the others are answered a fixed time after they asked.

use std::time::Duration;

use tablee_protocol::Seat;
use tokio::time::Instant;

use crate::room::{Room, Viewer};

/// Longer than two commits under load, and too short to be felt.
const ANSWER_DELAY: Duration = Duration::from_millis(40);

/// When an answer that is ready now may be sent. A late one waits for the next whole delay.
pub fn release_time(asked_at: Instant) -> Instant {
    let missed = asked_at.elapsed().as_nanos() / ANSWER_DELAY.as_nanos();
    asked_at + ANSWER_DELAY * (missed as u32 + 1)
}

/// Applies to every frame that one input causes, since an asker may listen on another socket.
#[derive(Clone, Copy)]
pub struct Delay {
    asked_at: Instant,
    drafter: Seat,
}

impl Delay {
    /// `None` if nobody may be drafting, or if `sender` is the one who may.
    pub fn of_input(room: &Room, sender: Option<Viewer>, asked_at: Instant) -> Option<Self> {
        let drafter = room.seat_that_may_draft()?;
        let senders_seat = sender.and_then(|sender| room.seat_shown_to(sender));
        (senders_seat != Some(drafter)).then_some(Self { asked_at, drafter })
    }

    /// The time that this viewer's frames are delayed from. The drafter's are not delayed.
    pub fn start_for(self, room: &Room, viewer: Viewer) -> Option<Instant> {
        (room.seat_shown_to(viewer) != Some(self.drafter)).then_some(self.asked_at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_leaves_a_whole_number_of_delays_after_its_question() {
        for took in [0, 15, 45, 130].map(Duration::from_millis) {
            let asked_at = Instant::now() - took;
            let wait = release_time(asked_at) - asked_at;
            assert_eq!(wait.as_nanos() % ANSWER_DELAY.as_nanos(), 0);
            assert!(wait > took && wait <= asked_at.elapsed() + ANSWER_DELAY);
        }
    }
}
