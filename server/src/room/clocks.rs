//! The players' clocks. They move only when the turn passes, so they tell nothing of a draft.

use tablee_games::Setup;
use tablee_protocol::{ClockView, ErrorCode, Refusal, Seat, TimeControl};

use crate::Millis;
use crate::environment::Moment;

const SECOND: Millis = 1000;
const DAY: Millis = 24 * 60 * 60 * SECOND;

pub fn check(control: TimeControl, setup: &Setup) -> Result<(), Refusal> {
    let sound = match control {
        TimeControl::None => return Ok(()),
        TimeControl::Increment { seconds, increment } => {
            (1..=10_800).contains(&seconds) && increment <= 600
        }
        TimeControl::Days { days } => (1..=14).contains(&days),
    };
    let for_two = setup.seats().len() > 1;
    if sound && for_two { Ok(()) } else { Err(Refusal::about(ErrorCode::BadOption, "clock")) }
}

#[derive(Default)]
pub struct Clocks {
    pub control: TimeControl,
    /// As each seat's clock last stopped. Empty in an untimed game.
    banked: Vec<(Seat, Millis)>,
    /// Whose clock runs, and since what uptime.
    running: Option<(Seat, Millis)>,
}

impl Clocks {
    pub fn new(control: TimeControl) -> Self {
        Self { control, ..Self::default() }
    }

    /// Sets the clocks for a new game.
    pub fn wind(&mut self, seats: &[Seat]) {
        let allowance = match self.control {
            TimeControl::None => return,
            TimeControl::Increment { seconds, .. } => Millis::from(seconds) * SECOND,
            TimeControl::Days { days } => Millis::from(days) * DAY,
        };
        self.banked = seats.iter().map(|&seat| (seat, allowance)).collect();
    }

    /// Stops the clock that runs, and starts that of `next`.
    pub fn pass(&mut self, next: Option<Seat>, at: Moment) {
        let stopped = self.running.zip(self.deadline());
        self.running = next.map(|seat| (seat, at.uptime()));
        let Some(((mover, _), deadline)) = stopped else { return };
        for (_, banked) in self.banked.iter_mut().filter(|(seat, _)| *seat == mover) {
            let left = (deadline - at.uptime()).clamp(0, *banked);
            *banked = match (self.control, next) {
                (TimeControl::Increment { increment, .. }, Some(_)) => {
                    left + Millis::from(increment) * SECOND
                }
                (_, Some(_)) => *banked,
                (_, None) => left,
            };
        }
    }

    /// The uptime at which the running clock reaches zero.
    pub fn deadline(&self) -> Option<Millis> {
        let (mover, since) = self.running?;
        self.banked.iter().find(|(seat, _)| *seat == mover).map(|(_, banked)| since + banked)
    }

    pub fn view(&self, now: Moment) -> Option<Vec<ClockView>> {
        let clocks = self.banked.iter().map(|&(seat, banked)| {
            let since = self.running.filter(|&(mover, _)| mover == seat).map(|(_, since)| since);
            let spent = since.map_or(0, |since| (now.uptime() - since).clamp(0, banked));
            ClockView { seat, left_ms: banked - spent, running: since.is_some() }
        });
        (!self.banked.is_empty()).then(|| clocks.collect())
    }
}
