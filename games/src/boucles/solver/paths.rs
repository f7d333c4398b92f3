//! The board with some cells emptied, reduced to which of their ports lead to which.

use tablee_protocol::boucles::{Port, Square};

use super::cells::Cells;
use crate::boucles::pieces::{Wiring, onward};

/// In [`Paths::returns`], a port whose path ends at another cell.
pub const ELSEWHERE: u8 = 8;

/// For each port of an empty cell, where the path that leaves by it next meets an empty cell.
/// A port is numbered `8 * cell + port`.
#[derive(Clone)]
pub struct Paths([u16; 288]);

impl Paths {
    pub fn of_empty_board() -> Self {
        let mut far_ends = [0; 288];
        for cell in Square::all() {
            for port in 0..8 {
                let (next, entry) = onward(cell, Port(port));
                far_ends[8 * cell.index() + usize::from(port)] =
                    8 * next.index() as u16 + u16::from(entry.0);
            }
        }
        Self(far_ends)
    }

    /// Fills an empty cell, joining the paths that meet there.
    pub fn lay(&mut self, cell: usize, wiring: Wiring) {
        for (port, exit) in wiring.map(usize::from).into_iter().enumerate() {
            if port < exit {
                let (one, other) = (self.0[8 * cell + port], self.0[8 * cell + exit]);
                self.0[usize::from(one)] = other;
                self.0[usize::from(other)] = one;
            }
        }
    }

    /// For each port of an empty cell, the port by which its path comes straight back.
    pub fn returns(&self, cell: usize) -> [u8; 8] {
        std::array::from_fn(|port| {
            let end = usize::from(self.0[8 * cell + port]);
            if end / 8 == cell { (end % 8) as u8 } else { ELSEWHERE }
        })
    }

    /// The loops that would run through the empty cells if each held four U-turns.
    pub fn loops_with_u_turns(&self, empty: Cells) -> usize {
        // The two ports of a side differ in their last bit.
        let mut traced = [false; 144];
        let mut loops = 0;
        for side in empty.flat_map(|cell| 4 * cell..4 * cell + 4) {
            loops += usize::from(!traced[side]);
            let mut port = 2 * side;
            while !std::mem::replace(&mut traced[port / 2], true) {
                port = usize::from(self.0[port ^ 1]);
            }
        }
        loops
    }

    /// Whether paths lead from each empty cell to all the others.
    pub fn connect(&self, empty: Cells) -> bool {
        let mut reached = empty.take(1).fold(Cells::NONE, Cells::with);
        let mut followed = Cells::NONE;
        while reached != empty {
            let Some(cell) = (reached - followed).next() else { return false };
            followed = followed.with(cell);
            let ends = self.0[8 * cell..][..8].iter();
            reached = ends.map(|&end| usize::from(end / 8)).fold(reached, Cells::with);
        }
        true
    }
}
