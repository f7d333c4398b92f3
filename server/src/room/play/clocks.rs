//! The players' clocks. They change only when the turn passes, so they tell nothing of a draft.

use tablee_games::Setup;
use tablee_protocol::{ClockView, ErrorCode, Refusal, Seat, TimeControl};

use crate::room::time::{DAY, Millis, Moment, SECOND};

pub fn check(control: TimeControl, setup: &Setup) -> Result<(), Refusal> {
    let in_range = match control {
        TimeControl::None => return Ok(()),
        TimeControl::Increment { seconds, increment } => {
            (1..=10_800).contains(&seconds) && increment <= 600
        }
        TimeControl::Days { days } => (1..=14).contains(&days),
    };
    let for_two = setup.seats().len() > 1;
    if in_range && for_two { Ok(()) } else { Err(Refusal::about(ErrorCode::BadOption, "clock")) }
}

#[derive(Clone, Default)]
pub struct Clocks {
    pub control: TimeControl,
    /// In this turn.
    pub has_warned: bool,
    /// Empty in an untimed game.
    clocks: Vec<Clock>,
}

#[derive(Clone)]
struct Clock {
    seat: Seat,
    /// When it last stopped.
    left: Millis,
    /// The uptime at which it started, if it is running.
    running_since: Option<Millis>,
}

impl Clock {
    fn left_at(&self, now: Moment) -> Millis {
        let spent = self.running_since.map_or(0, |since| now.uptime - since);
        self.left - spent.clamp(0, self.left)
    }
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, ..Self::default() }
    }

    /// Gives each seat its full time, for a new game.
    pub fn reset(&mut self, seats: &[Seat]) {
        let left = match self.control {
            TimeControl::None => return,
            TimeControl::Increment { seconds, .. } => Millis::from(seconds) * SECOND,
            TimeControl::Days { days } => Millis::from(days) * DAY,
        };
        self.clocks = seats.iter().map(|&seat| Clock { seat, left, running_since: None }).collect();
    }

    /// Stops the clock that is running, and starts that of `next`. `None` is the end of the game.
    pub fn pass(&mut self, next: Option<Seat>, at: Moment) {
        self.has_warned = false;
        for clock in &mut self.clocks {
            if clock.running_since.is_some() {
                clock.left = match (self.control, next) {
                    (_, None) => clock.left_at(at),
                    (TimeControl::Increment { increment, .. }, _) => {
                        clock.left_at(at) + Millis::from(increment) * SECOND
                    }
                    // Days are for each turn.
                    _ => clock.left,
                };
            }
            clock.running_since = (next == Some(clock.seat)).then_some(at.uptime);
        }
    }

    /// Stops the clocks and charges nobody, until the next [`Self::pass`].
    pub fn hold(&mut self) {
        self.clocks.iter_mut().for_each(|clock| clock.running_since = None);
    }

    /// The uptime at which the running clock reaches zero.
    pub fn deadline(&self) -> Option<Millis> {
        self.clocks.iter().find_map(|clock| Some(clock.running_since? + clock.left))
    }

    /// Unless it has come already in this turn: the uptime at which the running clock has a quarter
    /// left of what it began the turn with, and no more than a day.
    pub fn warning_time(&self) -> Option<Millis> {
        let at = |clock: &Clock| Some(clock.running_since? + clock.left - DAY.min(clock.left / 4));
        self.clocks.iter().find_map(at).filter(|_| !self.has_warned)
    }

    pub fn view(&self, now: Moment) -> Option<Vec<ClockView>> {
        let views = self.clocks.iter().map(|clock| ClockView {
            seat: clock.seat,
            left_ms: clock.left_at(now),
            running: clock.running_since.is_some(),
        });
        (!self.clocks.is_empty()).then(|| views.collect())
    }
}
