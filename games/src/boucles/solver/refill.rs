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

struct Placing {
    cell: usize,
    home: usize,
    turns: usize,
}

impl Refiller {
    pub fn new(start: &Board) -> Self {
        Self { start: *start, empty_board: Paths::of_empty_board(), fits: Fits::new(start) }
    }

    /// `cells` must touch every loop. A piece may go back as it was, so a set that is impossible
    /// rules out all of its subsets too.
    pub fn refill(&mut self, cells: Cells, steps: u64, effort: &mut Effort) -> Outcome {
        self.complete(&self.lift(cells), effort.after(steps), effort)
    }

    /// The joins that the pieces of `cells` have, less those needed. Under zero, no refill exists.
    pub fn slack_of(&self, cells: Cells) -> isize {
        self.slack(&self.lift(cells))
    }

    fn lift(&self, cells: Cells) -> Partial {
        let mut paths = self.empty_board.clone();
        for kept in Cells::ALL - cells {
            paths.lay(kept, self.fits.wiring(kept, 0));
        }
        Partial { paths, empty: cells, in_hand: cells }
    }

    fn slack(&self, partial: &Partial) -> isize {
        let needed = partial.paths.loops_with_u_turns(partial.empty) as isize - 1;
        self.fits.joins(partial.in_hand) as isize - needed
    }

    fn complete(&mut self, partial: &Partial, deadline: Deadline, effort: &mut Effort) -> Outcome {
        if partial.empty.is_empty() {
            return Outcome::Found(self.start);
        }
        if !effort.step(deadline) {
            return Outcome::Unsettled;
        }
        for Placing { cell, home, turns } in self.fewest_choices(partial) {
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
        Outcome::Impossible
    }

    /// All the ways to fill one cell or to lay one piece, whichever has fewest. None at a dead end.
    fn fewest_choices(&mut self, partial: &Partial) -> Vec<Placing> {
        let Partial { ref paths, empty, in_hand } = *partial;
        if self.slack(partial) < 0 || !paths.connect(empty) {
            return Vec::new();
        }
        let mut fits = [Fit::default(); 36];
        let mut accepted = [Cells::NONE; 36];
        let (mut ways_to_fill, mut ways_to_lay) = ([0_u8; 36], [0_u8; 36]);
        for cell in empty {
            fits[cell] = self.fits.given(paths.returns(cell)).map(|homes| homes & in_hand);
            for homes in fits[cell] {
                accepted[cell] = accepted[cell] | homes;
                ways_to_fill[cell] += homes.len() as u8;
                homes.for_each(|home| ways_to_lay[home] += 1);
            }
        }
        if !can_share_out(empty, &accepted) {
            return Vec::new();
        }
        let by_cell = empty.map(|cell| (ways_to_fill[cell], Cells::NONE.with(cell), in_hand));
        let by_piece = in_hand.map(|home| (ways_to_lay[home], empty, Cells::NONE.with(home)));
        let (ways, cells, homes) =
            by_cell.chain(by_piece).min_by_key(|&(ways, ..)| ways).unwrap_or_default();
        let mut choices = Vec::with_capacity(usize::from(ways));
        for cell in cells {
            for (turns, fitting) in fits[cell].into_iter().enumerate() {
                choices.extend((fitting & homes).map(|home| Placing { cell, home, turns }));
            }
        }
        choices
    }
}
