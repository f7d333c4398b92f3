//! Deals a board of a chosen par, by spoiling a solved one.
//!
//! Stored games are dealt again from here, so it must never change, and does not use the solver.

use tablee_protocol::boucles::Square;

use super::Board;
use crate::{Chance, Dice, Seed};

pub const HIGHEST_PAR: u8 = 4;
/// The classic board, solved.
const SOLVED: &str = "0.0 1.0 2.0 3.0 4.0 5.0 6.0 34.0 8.0 23.1 10.0 11.0 12.0 13.0 14.0 15.0 \
    16.0 17.0 18.0 19.0 20.0 21.0 22.0 26.0 24.0 25.0 29.1 27.0 28.0 9.0 30.0 31.0 32.0 33.0 7.1 35.0";
/// Few changes leave a board solved, and this many move most pieces.
const MIXING_TRIES: usize = 3000;
/// For one more spoilt cell, before starting again.
const SPOILING_TRIES: usize = 40;

/// The board, and a solution that changes `par` cells. No solution changes fewer.
pub fn deal(par: u8, chance: &mut Chance) -> (Board, Board) {
    let mut dice = Dice::new(Seed::public(chance.below("ladder", 1 << 31) as u64), "ladder");
    let mut solution: Board = SOLVED.parse().expect("it names each piece once");
    for _ in 0..MIXING_TRIES {
        let next = changed(solution, &mut dice);
        if next.is_solved() {
            solution = next;
        }
    }
    let mut board = solution;
    while board.changes_from(&solution) < par {
        let spoilt = board.changes_from(&solution);
        let mut tries = (0..SPOILING_TRIES).map(|_| changed(board, &mut dice));
        let next = tries.find(|next| {
            let changes = next.changes_from(&solution);
            (spoilt + 1..=par).contains(&changes) && !can_tie_loops(next, changes - 1)
        });
        board = next.unwrap_or(solution);
    }
    (board, solution)
}

fn any_cell(dice: &mut Dice) -> Square {
    Square::from_index(dice.below(36)).expect("the board has 36 cells")
}

/// After one turn or one swap.
fn changed(mut board: Board, dice: &mut Dice) -> Board {
    let cell = any_cell(dice);
    match dice.one_in(3) {
        true => board[cell] = board[cell].turned(1 + dice.below(3) as u8),
        false => board.swap(cell, any_cell(dice)),
    }
    board
}

/// Whether so many cells can tie every loop to the thread. The cells that a solution changes must.
fn can_tie_loops(board: &Board, cells: u8) -> bool {
    fn grow(tied: u128, all: u128, meetings: &[u128; 36], cells: u8) -> bool {
        let mut ties = meetings.iter().filter(|&&loops| loops & tied != 0 && loops & !tied != 0);
        tied == all || cells > 0 && ties.any(|loops| grow(tied | loops, all, meetings, cells - 1))
    }
    let meetings = board.loops_by_cell();
    grow(1, meetings.iter().fold(0, |all, loops| all | loops), &meetings, cells)
}
