//! Par and hints: what the solver is asked, and what is made of its answers.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablee_protocol::boucles::{BouclesAction, Par, Square};

use crate::Job;
use crate::boucles::{Board, solver};

const PAR_BUDGET: Duration = Duration::from_secs(5);
const HINT_BUDGET: Duration = Duration::from_millis(300);

/// A solver's answer, as it is logged. How far it got depends on the machine, so it is stored.
#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
enum Finding {
    Par { solution: String, proven: bool },
    Hint { from: String, solution: String },
}

#[derive(Clone, Default)]
pub struct Advice {
    /// The solution nearest to the start that the solver or the player has found.
    best: Option<Board>,
    /// Whether the solver proved it least. `None` until it has answered.
    proven: Option<bool>,
    /// The solution that hints lead to. It is kept while they are followed, so that they agree.
    plan: Option<Board>,
    asked: bool,
}

impl Advice {
    pub fn with_proven(solution: Board) -> Self {
        Self { best: Some(solution), proven: Some(true), ..Self::default() }
    }

    pub fn best(&self) -> Option<Board> {
        self.best
    }

    pub fn par(&self, start: &Board) -> Option<Par> {
        Some(Par { changed: self.best?.changes_from(start), proven: self.proven? })
    }

    pub fn is_asked(&self) -> bool {
        self.asked
    }

    pub fn ask(&mut self, start: &Board, board: &Board) {
        self.asked = true;
        if board.changes_from(start) == 0 {
            self.plan = self.best.or(self.plan);
        }
    }

    pub fn board_changed(&mut self, before: &Board, after: &Board) {
        self.asked = false;
        self.plan.take_if(|plan| after.changes_from(plan) > before.changes_from(plan));
    }

    /// The next step of the plan, if one was asked for.
    pub fn hint(&self, board: &Board) -> Option<BouclesAction> {
        let plan = self.plan.filter(|_| self.asked)?;
        let mut wrong =
            Square::all().filter(|&cell| !board[cell].looks_like(plan[cell])).peekable();
        let first = *wrong.peek()?;
        // A piece that has just been swapped into place is turned before another is fetched.
        match wrong.find(|&cell| board[cell].piece == plan[cell].piece) {
            Some(cell) => (1..4)
                .find(|&turns| board[cell].turned(turns).looks_like(plan[cell]))
                .map(|turns| BouclesAction::Rotate { cell, turns }),
            None => Some(BouclesAction::Swap { a: board.place_of(plan[first].piece)?, b: first }),
        }
    }

    /// Keeps a solution if it is the best so far.
    pub fn consider(&mut self, start: &Board, solution: Board, on_a_tie: bool) {
        let to_beat =
            self.best.map_or(u8::MAX, |best| best.changes_from(start) + u8::from(on_a_tie));
        if solution.changes_from(start) < to_beat {
            self.best = Some(solution);
        }
    }

    pub fn jobs(&self, start: Board, board: Board) -> Vec<Job> {
        let par = self.proven.is_none().then(|| {
            let job = Job::new("par", PAR_BUDGET, move |keep_going| {
                let found = solver::solve(&start, keep_going);
                json!(Finding::Par { solution: found.board.to_string(), proven: found.proven })
            });
            job.shared_as(format!("par {start}"))
        });
        let hint = (self.asked && self.plan.is_none()).then(|| {
            Job::new("hint", HINT_BUDGET, move |keep_going| {
                let solution = solver::solve(&board, keep_going).board.to_string();
                json!(Finding::Hint { from: board.to_string(), solution })
            })
        });
        par.into_iter().chain(hint).collect()
    }

    /// Takes a finding, unless it is no solution or is no longer wanted.
    pub fn receive(&mut self, start: &Board, board: &Board, finding: &Value) -> Option<()> {
        let solved = |written: String| written.parse().ok().filter(Board::is_solved);
        match Finding::deserialize(finding).ok()? {
            Finding::Par { solution, proven } if self.proven.is_none() => {
                self.consider(start, solved(solution)?, true);
                self.proven = Some(proven);
            }
            Finding::Hint { from, solution }
                if self.asked && self.plan.is_none() && from == board.to_string() =>
            {
                self.plan = Some(solved(solution)?);
            }
            _ => return None,
        }
        Some(())
    }
}
