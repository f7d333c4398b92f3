//! The server's uptime: the time that game clocks, absences and retention count.
//!
//! It goes on across restarts, and stands still while the store cannot be written.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::room::time::SECOND;
use crate::room::{Calendar, Environment, Millis, Moment};

/// A smaller difference between the two clocks is not worth a line in the log.
const LEAST_JUMP: Millis = 2 * SECOND;

pub struct Clock {
    environment: Arc<dyn Environment>,
    pub calendar: Calendar,
    state: Mutex<State>,
}

struct State {
    last: Moment,
    running_time: Millis,
    day_ends_at: Millis,
    /// While the store cannot be written, nobody can move, so uptime stands still.
    is_stopped: bool,
}

impl Clock {
    /// Someone must call [`Self::now`] this often, or an idle server would seem to be asleep.
    pub const TICK: Duration = Duration::from_millis(400);

    /// Goes on from the saved uptime, so the time since the server stopped is not counted.
    pub fn new(
        environment: Arc<dyn Environment>,
        calendar: Calendar,
        saved_uptime: Option<Millis>,
    ) -> Self {
        let wall = environment.now();
        let (today, day_ends_at) = calendar.day_at(wall);
        let last = Moment { wall, uptime: saved_uptime.unwrap_or(wall), today };
        let state = State {
            last,
            running_time: environment.running_time(),
            day_ends_at,
            is_stopped: false,
        };
        Self { environment, calendar, state: state.into() }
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
        let running_time = self.environment.running_time();
        let (wall_step, step) = (wall - state.last.wall, running_time - state.running_time);
        if (wall_step - step).abs() > LEAST_JUMP {
            let seconds = (wall_step - step) / SECOND;
            tracing::warn!(
                "the time jumped by {seconds:+} s, after a sleep, a pause or a change of the \
                 system clock. No game is charged for it"
            );
        }
        if wall >= state.day_ends_at || wall_step < 0 {
            (state.last.today, state.day_ends_at) = self.calendar.day_at(wall);
        }
        state.last.wall = wall;
        state.running_time = running_time;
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

    /// The wall clock and the running time.
    struct TwoClocks(Mutex<[Millis; 2]>);

    impl Environment for TwoClocks {
        fn now(&self) -> Millis {
            self.0.lock().unwrap()[0]
        }

        fn running_time(&self) -> Millis {
            self.0.lock().unwrap()[1]
        }

        fn random(&self) -> [u8; 32] {
            unreachable!()
        }
    }

    #[test]
    fn only_running_time_counts_and_not_while_it_is_stopped() {
        let clocks = Arc::new(TwoClocks([1000 * DAY, 0].into()));
        let calendar = Calendar::new(
            crate::room::StoredCalendar::first(true, 0),
            jiff::tz::TimeZone::UTC,
            String::new(),
        );
        let clock = Clock::new(clocks.clone(), calendar, Some(0));
        let uptime_after = |wall, running| {
            let [old_wall, old_running] = *clocks.0.lock().unwrap();
            *clocks.0.lock().unwrap() = [old_wall + wall, old_running + running];
            clock.now().uptime
        };
        assert_eq!(uptime_after(400, 400), 400);
        assert_eq!(uptime_after(22_000, 0), 400, "a pause");
        assert_eq!(uptime_after(4 * DAY, 400), 800, "a sleep, or a step forward");
        assert_eq!(uptime_after(-365 * DAY, 400), 1200, "a step back");
        clock.stop_at(800);
        assert_eq!(uptime_after(400, 400), 800);
        clock.resume(5000);
        assert_eq!(uptime_after(400, 400), 5400);
    }
}
