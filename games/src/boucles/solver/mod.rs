//! Finds a solution at once, then one with the fewest changed cells, and proves it least.
//!
//! `ties` lists the sets of cells that could be the changed ones, and `refill` tries to lay a
//! set's own pieces back into it as one loop. `docs/solver.md` has the argument.

mod cells;
mod effort;
mod fits;
mod paths;
mod refill;
mod ties;

use self::cells::Cells;
use self::effort::{Effort, Outcome};
use self::refill::Refiller;
use self::ties::Ties;
use super::Board;

/// The steps that one set of cells gets at first. A set that can be refilled seldom needs more.
const FIRST_STEPS_PER_SET: u64 = 200;
/// The search of one size is put off once it has cost as much as this many stubborn sets.
const STUBBORN_SETS_PER_SIZE: u64 = 100;

pub struct Solution {
    pub board: Board,
    pub changed: u8,
    /// No solution changes fewer cells.
    pub proven: bool,
}

/// Always gives a solution. Past the first, it searches only while `keep_going` says so.
pub fn solve(start: &Board, keep_going: &mut dyn FnMut() -> bool) -> Solution {
    if start.is_solved() {
        return Solution { board: *start, changed: 0, proven: true };
    }
    let mut search = Search { ties: Ties::of(start), refiller: Refiller::new(start) };
    let mut best = search.first_solution();
    let mut effort = Effort::new(keep_going);
    // No solution changes fewer cells than this.
    let mut floor = 1;
    let mut steps_per_set = FIRST_STEPS_PER_SET;
    // Each round allows more steps, so a size that is hard to refute never hides a larger one
    // that would improve on the best.
    while floor < best.changes_from(start) && !effort.is_stopped() {
        let open_sizes = floor..best.changes_from(start);
        for size in open_sizes {
            match search.within(size, steps_per_set, &mut effort) {
                Outcome::Found(board) => {
                    best = board;
                    break;
                }
                Outcome::Impossible => floor = size + 1,
                Outcome::Unsettled => {}
            }
        }
        steps_per_set = steps_per_set.saturating_mul(4);
    }
    let changed = best.changes_from(start);
    Solution { board: best, changed, proven: floor >= changed }
}

struct Search {
    ties: Ties,
    refiller: Refiller,
}

impl Search {
    /// Grows a set greedily until it can be refilled. This ends, since the whole board can be
    /// refilled and the allowance then keeps growing.
    fn first_solution(&mut self) -> Board {
        let mut always = || true;
        let mut effort = Effort::new(&mut always);
        let (mut ties, mut cells) = (self.ties.clone(), Cells::NONE);
        let mut steps = FIRST_STEPS_PER_SET;
        loop {
            let need = ties.tightest_need();
            if need.is_none()
                && let Outcome::Found(board) = self.refiller.refill(cells, steps, &mut effort)
            {
                return board;
            }
            let worth = |&cell: &usize| {
                (
                    self.refiller.slack_of(cells.with(cell)),
                    ties.groups_at(cell),
                    Cells::INNER.has(cell),
                )
            };
            match need.unwrap_or(Cells::ALL - cells).max_by_key(worth) {
                Some(cell) => (ties, cells) = (ties.tied_at(cell), cells.with(cell)),
                None => steps = steps.saturating_mul(2),
            }
        }
    }

    /// Looks for a solution that changes at most `size` cells.
    fn within(&mut self, size: u8, steps_per_set: u64, effort: &mut Effort) -> Outcome {
        let deadline = effort.after(steps_per_set.saturating_mul(STUBBORN_SETS_PER_SIZE));
        let mut refill =
            |cells, effort: &mut Effort| self.refiller.refill(cells, steps_per_set, effort);
        self.ties.try_sets(size, deadline, effort, &mut refill)
    }
}
