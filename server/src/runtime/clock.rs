//! The server's uptime: the time that game clocks, absences and retention count.
//!
//! It advances with the monotonic clock, in short steps only. A sleep, a pause or a step of the
//! wall clock adds nothing to it, and that is decided at each reading, before anything is judged.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::room::time::SECOND;
use crate::room::{Environment, Millis, Moment};

/// A longer gap between two readings means that the process was not running.
const LONGEST_STEP: Millis = 2 * SECOND;

pub struct Clock {
    environment: Arc<dyn Environment>,
    state: Mutex<State>,
}

struct State {
    last: Moment,
    last_monotonic: Option<Millis>,
    /// While the store cannot be written, nobody can move, so uptime stands still.
    is_stopped: bool,
}

impl Clock {
    /// Someone must call [`Self::now`] this often, or an idle server would seem to be asleep.
    pub const TICK: Duration = Duration::from_millis(400);

    /// Goes on from the saved uptime, so the time since the server stopped is not counted.
    pub fn new(environment: Arc<dyn Environment>, saved_uptime: Option<Millis>) -> Self {
        let wall = environment.now();
        let last = Moment { wall, uptime: saved_uptime.unwrap_or(wall) };
        let state = State { last, last_monotonic: environment.monotonic(), is_stopped: false };
        Self { environment, state: state.into() }
    }

    pub fn now(&self) -> Moment {
        self.advance().last
    }

    /// Goes back to the last uptime that was saved, and stands still until [`Self::resume`].
    pub fn stop_at(&self, uptime: Millis) {
        let mut state = self.advance();
        state.last.uptime = uptime;
        state.is_stopped = true;
    }

    /// Runs on, from the store's uptime if another node has taken that further.
    pub fn resume(&self, saved_uptime: Millis) {
        let mut state = self.advance();
        state.last.uptime = state.last.uptime.max(saved_uptime);
        state.is_stopped = false;
    }

    fn advance(&self) -> MutexGuard<'_, State> {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        let wall = self.environment.now();
        let monotonic = self.environment.monotonic();
        let wall_step = wall - state.last.wall;
        let step = match monotonic.zip(state.last_monotonic).map(|(now, last)| now - last) {
            Some(step @ 0..=LONGEST_STEP) => step,
            Some(_) => 0,
            None => wall_step.max(0),
        };
        if (wall_step - step).abs() > LONGEST_STEP {
            let seconds = (wall_step - step) / SECOND;
            tracing::warn!(
                "the time jumped by {seconds:+} s, after a sleep, a pause or a change of the \
                 system clock. No game is charged for it"
            );
        }
        state.last.wall = wall;
        state.last_monotonic = monotonic;
        if !state.is_stopped {
            state.last.uptime += step;
        }
        state
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::time::DAY;

    /// The wall clock and the monotonic one.
    struct TwoClocks(Mutex<[Millis; 2]>);

    impl Environment for TwoClocks {
        fn now(&self) -> Millis {
            self.0.lock().unwrap()[0]
        }

        fn monotonic(&self) -> Option<Millis> {
            Some(self.0.lock().unwrap()[1])
        }

        fn random(&self) -> [u8; 32] {
            unreachable!()
        }
    }

    #[test]
    fn only_short_steps_of_the_monotonic_clock_count() {
        let clocks = Arc::new(TwoClocks([1000 * DAY, 0].into()));
        let clock = Clock::new(clocks.clone(), Some(0));
        let uptime_after = |wall, monotonic| {
            let [old_wall, old_monotonic] = *clocks.0.lock().unwrap();
            *clocks.0.lock().unwrap() = [old_wall + wall, old_monotonic + monotonic];
            clock.now().uptime
        };
        assert_eq!(uptime_after(400, 400), 400);
        assert_eq!(uptime_after(22_000, 22_000), 400, "a pause");
        assert_eq!(uptime_after(4 * DAY, 400), 800, "a sleep, or a step forward");
        assert_eq!(uptime_after(-365 * DAY, 400), 1200, "a step back");
        clock.stop_at(800);
        assert_eq!(uptime_after(400, 400), 800);
        clock.resume(5000);
        assert_eq!(uptime_after(400, 400), 5400);
    }
}
