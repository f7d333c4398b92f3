//! Lists the sets of cells that touch every loop and tie all the loops together.

use tablee_protocol::boucles::Square;

use super::cells::Cells;
use super::effort::{Deadline, Effort, Outcome};
use crate::boucles::Board;

/// The groups of loops that the cells chosen so far tie together, each as the cells it runs through.
#[derive(Clone)]
pub struct Ties(Vec<Cells>);

impl Ties {
    /// With no cell chosen, each loop is a group.
    pub fn of(start: &Board) -> Self {
        let layout = start.layout(start);
        let mut loops = vec![Cells::NONE; layout.loops.len()];
        for (square, cell) in Square::all().zip(layout.cells) {
            for segment in cell.segments {
                let cells = &mut loops[usize::from(segment.loop_index)];
                *cells = cells.with(square.index());
            }
        }
        Self(loops)
    }

    /// Cells of which one must be chosen, unless all is tied.
    pub fn tightest_need(&self) -> Option<Cells> {
        self.needs(Cells::ALL).first().copied()
    }

    /// Offers `refill` every set of `size` cells that ties all the loops, until one is solved.
    pub fn try_sets(
        &self,
        size: u8,
        deadline: Deadline,
        effort: &mut Effort,
        refill: &mut dyn FnMut(Cells, &mut Effort) -> Outcome,
    ) -> Outcome {
        let mut listing = Listing { size: usize::from(size), deadline, effort, refill };
        listing.extend(self, Cells::NONE, Cells::ALL)
    }

    pub fn groups_at(&self, cell: usize) -> usize {
        self.0.iter().filter(|group| group.has(cell)).count()
    }

    pub fn tied_at(&self, cell: usize) -> Self {
        let mut groups = self.0.clone();
        let met = groups.extract_if(.., |group| group.has(cell));
        let merged = met.fold(Cells::NONE, |merged, group| merged | group);
        groups.push(merged);
        Self(groups)
    }

    /// For each group, the open cells where it meets another: one of them must be chosen.
    /// The shortest list comes first, and there are none once all is tied.
    fn needs(&self, open: Cells) -> Vec<Cells> {
        if self.0.len() == 1 {
            return Vec::new();
        }
        let (mut seen, mut shared) = (Cells::NONE, Cells::NONE);
        for &group in &self.0 {
            shared = shared | (seen & group);
            seen = seen | group;
        }
        let mut needs: Vec<_> = self.0.iter().map(|&group| group & shared & open).collect();
        needs.sort_by_key(|need| need.len());
        needs
    }

    /// The cell that ties the most groups, and off the border if there is a choice.
    fn best_of(&self, cells: Cells) -> Option<usize> {
        cells.max_by_key(|&cell| (self.groups_at(cell), Cells::INNER.has(cell)))
    }

    /// A lower bound on the cells still to choose. Needs with no cell in common take one each,
    /// and a cell's four segments make at most three groups fewer.
    fn fewest_more(needs: &[Cells]) -> usize {
        let (mut claimed, mut apart) = (Cells::NONE, 0);
        for &need in needs {
            if (need & claimed).is_empty() {
                (claimed, apart) = (claimed | need, apart + 1);
            }
        }
        needs.len().saturating_sub(1).div_ceil(3).max(apart)
    }
}

struct Listing<'a, 'b> {
    size: usize,
    deadline: Deadline,
    effort: &'a mut Effort<'b>,
    refill: &'a mut dyn FnMut(Cells, &mut Effort) -> Outcome,
}

impl Listing<'_, '_> {
    /// Tries each way to complete `chosen` from the `open` cells, once.
    fn extend(&mut self, ties: &Ties, chosen: Cells, mut open: Cells) -> Outcome {
        if !self.effort.step(self.deadline) {
            return Outcome::Unsettled;
        }
        let needs = ties.needs(open);
        let spare = self.size - chosen.len();
        if spare < Ties::fewest_more(&needs) || spare > open.len() {
            return Outcome::Impossible;
        }
        if spare == 0 {
            return (self.refill)(chosen, self.effort);
        }
        // Once all is tied, any further cell may help, by the piece or the room that it brings.
        let choices = needs.first().copied().unwrap_or(open);
        let mut outcome = Outcome::Impossible;
        while let Some(cell) = ties.best_of(choices & open) {
            open = open.without(cell);
            match self.extend(&ties.tied_at(cell), chosen.with(cell), open) {
                found @ Outcome::Found(_) => return found,
                Outcome::Impossible => {}
                Outcome::Unsettled => outcome = Outcome::Unsettled,
            }
        }
        outcome
    }
}
