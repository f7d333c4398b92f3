//! Lifts the pieces of a set of cells, and tries to lay them back so that one loop is left.

use super::cells::Cells;
use super::effort::{Deadline, Effort, Outcome};
use super::fits::{Fit, Fits, can_share_out};
use super::paths::Paths;
use crate::boucles::Board;

pub struct Refiller {
    start: Board,
    empty_board: Paths,
    fits: Fits,
}

/// A refill under way.
#[derive(Clone)]
struct Partial {
    paths: Paths,
    empty: Cells,
    /// The homes of the pieces still to lay.
    in_hand: Cells,
}

impl Refiller {
    pub fn new(start: &Board) -> Self {
        Self { start: *start, empty_board: Paths::of_empty_board(), fits: Fits::new(start) }
    }

    /// `cells` must touch every loop. A piece may go back as it was, so a set that is impossible
    /// rules out all of its subsets too.
    pub fn refill(&mut self, cells: Cells, steps: u64, effort: &mut Effort) -> Outcome {
        let mut paths = self.empty_board.clone();
        for kept in Cells::ALL - cells {
            paths.lay(kept, self.fits.wiring(kept, 0));
        }
        let lifted = Partial { paths, empty: cells, in_hand: cells };
        self.complete(&lifted, effort.after(steps), effort)
    }

    fn complete(&mut self, partial: &Partial, deadline: Deadline, effort: &mut Effort) -> Outcome {
        if partial.empty.is_empty() {
            return Outcome::Found(self.start);
        }
        if !effort.step(deadline) {
            return Outcome::Unsettled;
        }
        let Some((cell, fit)) = self.tightest_cell(partial) else { return Outcome::Impossible };
        for (turns, homes) in fit.into_iter().enumerate() {
            for home in homes {
                let mut next = partial.clone();
                next.paths.lay(cell, self.fits.wiring(home, turns));
                next.empty = next.empty.without(cell);
                next.in_hand = next.in_hand.without(home);
                match self.complete(&next, deadline, effort) {
                    Outcome::Found(mut board) => {
                        board.0[cell] = self.start.0[home].turned(turns as u8);
                        return Outcome::Found(board);
                    }
                    Outcome::Impossible => {}
                    Outcome::Unsettled => return Outcome::Unsettled,
                }
            }
        }
        Outcome::Impossible
    }

    /// The empty cell with the fewest ways to fill it, or `None` at a dead end.
    fn tightest_cell(&mut self, partial: &Partial) -> Option<(usize, Fit)> {
        if !partial.paths.connect(partial.empty) {
            return None;
        }
        let mut accepted = [Cells::NONE; 36];
        let fits = partial.empty.map(|cell| {
            let fit = self.fits.given(partial.paths.returns(cell));
            let fit = fit.map(|homes| homes & partial.in_hand);
            accepted[cell] = fit[0] | fit[1] | fit[2] | fit[3];
            (cell, fit)
        });
        let tightest = fits.min_by_key(|(_, fit)| fit.map(Cells::len).iter().sum::<usize>());
        tightest.filter(|_| can_share_out(partial.empty, &accepted))
    }
}
