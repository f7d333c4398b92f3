//! Which pieces can lie in an empty cell without closing a loop too early.
//!
//! A piece is named by its home, the cell where it starts, and is turned from how it lies there.

use std::collections::BTreeMap;

use super::cells::Cells;
use super::paths::ELSEWHERE;
use crate::boucles::Board;
use crate::boucles::pieces::Wiring;

const U_TURNS: Wiring = [1, 0, 3, 2, 5, 4, 7, 6];

/// By quarter turns, the pieces that fit. A turn that repeats a wiring is left out.
pub type Fit = [Cells; 4];

pub struct Fits {
    wirings: [[Wiring; 4]; 36],
    joins: [u8; 36],
    /// By the paths that return to a cell, of which there are only 764 patterns.
    known: BTreeMap<u64, Fit>,
}

impl Fits {
    pub fn new(start: &Board) -> Self {
        let wirings = start.0.map(|laid| [0, 1, 2, 3].map(|turns| laid.turned(turns).wiring()));
        let joins = wirings.map(|ways| 4 - loops_closed(ways[0], U_TURNS) as u8);
        Self { wirings, joins, known: BTreeMap::new() }
    }

    pub fn wiring(&self, home: usize, turns: usize) -> Wiring {
        self.wirings[home][turns]
    }

    /// The most loops that these pieces can do away with, by taking the place of U-turns.
    ///
    /// Exchanging the ends of two segments changes the loop count by one at most. A piece's
    /// joins, 0 to 3, are the exchanges that make it from four U-turns, however it is turned.
    pub fn joins(&self, homes: Cells) -> usize {
        homes.map(|home| usize::from(self.joins[home])).sum()
    }

    /// When every path returns, the cell is taken to be the last, and its piece closes the thread.
    pub fn given(&mut self, returns: [u8; 8]) -> Fit {
        *self.known.entry(u64::from_le_bytes(returns)).or_insert_with(|| {
            let wanted = usize::from(!returns.contains(&ELSEWHERE));
            std::array::from_fn(|turns| {
                let fits = |&home: &usize| {
                    let ways = &self.wirings[home];
                    !ways[..turns].contains(&ways[turns])
                        && loops_closed(ways[turns], returns) == wanted
                };
                Cells::ALL.filter(fits).fold(Cells::NONE, Cells::with)
            })
        })
    }
}

fn loops_closed(wiring: Wiring, returns: [u8; 8]) -> usize {
    // Each loop is counted at its lowest port.
    let is_lowest_of_a_loop = |&first: &u8| {
        let mut entry = first;
        loop {
            let exit = wiring[usize::from(entry)];
            entry = returns[usize::from(exit)];
            if entry == ELSEWHERE || exit.min(entry) < first {
                return false;
            }
            if entry == first {
                return true;
            }
        }
    };
    (0..8).filter(is_lowest_of_a_loop).count()
}

/// Whether each empty cell can get a piece of its own, given the pieces that each accepts.
pub fn can_share_out(empty: Cells, accepted: &[Cells; 36]) -> bool {
    let mut sharing = Sharing { accepted, holder: [0; 36], taken: Cells::NONE };
    empty.into_iter().all(|cell| sharing.serve(cell, &mut Cells::default()))
}

/// A bipartite matching, grown by augmenting paths.
struct Sharing<'a> {
    accepted: &'a [Cells; 36],
    holder: [u8; 36],
    taken: Cells,
}

impl Sharing<'_> {
    fn serve(&mut self, cell: usize, asked: &mut Cells) -> bool {
        let piece = (self.accepted[cell] - self.taken).next().or_else(|| {
            let mut held = self.accepted[cell] - *asked;
            *asked = *asked | held;
            held.find(|&piece| self.serve(usize::from(self.holder[piece]), asked))
        });
        let Some(piece) = piece else { return false };
        self.holder[piece] = cell as u8;
        self.taken = self.taken.with(piece);
        true
    }
}
