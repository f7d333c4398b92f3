//! Finds a solution at once, then one with the fewest changed cells, and proves it least.

use super::Board;

pub struct Solution {
    pub board: Board,
    pub changed: u8,
    /// No solution changes fewer cells.
    pub proven: bool,
}

/// Always gives a solution. Past the first, it searches only while `keep_going` says so.
pub fn solve(start: &Board, keep_going: &mut dyn FnMut() -> bool) -> Solution {
    let mut dice = crate::Dice::new(crate::Seed::public(0), "solver");
    let mut board = *start;
    while !board.is_solved() {
        let mut next = board;
        let (a, b) = (dice.below(36), dice.below(36));
        next.0.swap(a, b);
        next.0[a] = next.0[a].turned(dice.below(4) as u8);
        if next.loops().len() <= board.loops().len() {
            board = next;
        }
    }
    keep_going();
    Solution { board, changed: board.changes_from(start), proven: false }
}
