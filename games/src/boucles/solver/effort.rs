//! Counts the steps of a search, and keeps "gave up" apart from "there is none".

use crate::boucles::Board;

const STEPS_PER_POLL: u64 = 512;

pub enum Outcome {
    Found(Board),
    /// Every case was ruled out. Proofs rest on this alone.
    Impossible,
    /// Some case was left open for lack of steps.
    Unsettled,
}

/// The step at which a search gives up.
#[derive(Clone, Copy)]
pub struct Deadline(u64);

pub struct Effort<'a> {
    keep_going: &'a mut dyn FnMut() -> bool,
    steps: u64,
    stopped: bool,
}

impl<'a> Effort<'a> {
    pub fn new(keep_going: &'a mut dyn FnMut() -> bool) -> Self {
        Self { stopped: !keep_going(), keep_going, steps: 0 }
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub fn after(&self, steps: u64) -> Deadline {
        Deadline(self.steps.saturating_add(steps))
    }

    /// Takes a step, unless the deadline has passed or the caller has said to stop.
    pub fn step(&mut self, deadline: Deadline) -> bool {
        if self.stopped || self.steps >= deadline.0 {
            return false;
        }
        self.steps += 1;
        self.stopped = self.steps.is_multiple_of(STEPS_PER_POLL) && !(self.keep_going)();
        !self.stopped
    }
}
