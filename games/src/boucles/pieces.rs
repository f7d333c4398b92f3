//! The 36 pieces, derived from the ways of pairing eight ports.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use tablee_protocol::boucles::{Port, Square};

/// For each port, the port that its segment leads to.
pub type Wiring = [u8; 8];

/// The piece that carries the thread's two ends, at ports 0 and 7.
pub const ENDS: u8 = 35;

/// By piece, then by clockwise quarter turns.
static WIRINGS: LazyLock<Vec<[Wiring; 4]>> = LazyLock::new(|| {
    let least_rotations = pairings().into_iter().filter_map(|w| rotations(w).into_iter().min());
    let sorted: BTreeSet<Wiring> = least_rotations.collect();
    let ends = [7, 2, 1, 4, 3, 6, 5, 0];
    sorted.into_iter().map(|wiring| shifted(wiring, 1)).chain([ends]).map(rotations).collect()
});

fn pairings() -> Vec<Wiring> {
    const FREE: u8 = u8::MAX;
    let mut partial = vec![[FREE; 8]];
    for _ in 0..4 {
        let pair_first_free = |wiring: Wiring| {
            let mut free = (0..8).filter(move |&port| wiring[port] == FREE);
            let first = free.next().unwrap_or_default();
            free.map(move |other| {
                let mut paired = wiring;
                (paired[first], paired[other]) = (other as u8, first as u8);
                paired
            })
        };
        partial = partial.into_iter().flat_map(pair_first_free).collect();
    }
    partial
}

/// Adds `by` to both ends of every segment.
fn shifted(wiring: Wiring, by: u8) -> Wiring {
    std::array::from_fn(|port| (wiring[(port + 8 - usize::from(by)) % 8] + by) % 8)
}

fn rotations(wiring: Wiring) -> [Wiring; 4] {
    [0, 2, 4, 6].map(|by| shifted(wiring, by))
}

/// A piece, 0 to 35, and its clockwise quarter turns, 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub piece: u8,
    pub turns: u8,
}

impl Laid {
    pub fn wiring(self) -> Wiring {
        WIRINGS[usize::from(self.piece)][usize::from(self.turns)]
    }

    pub fn exit(self, entry: Port) -> Port {
        Port(self.wiring()[usize::from(entry.0)])
    }

    pub fn turned(self, turns: u8) -> Self {
        Self { turns: (self.turns + turns) % 4, ..self }
    }

    /// The same piece, wired the same. Turning the piece with the ends moves them, so it counts.
    pub fn looks_like(self, other: Self) -> bool {
        self == other
            || self.piece == other.piece && self.piece != ENDS && self.wiring() == other.wiring()
    }

    /// Its segments as they lie, in an order that does not depend on its turns.
    pub fn segments(self) -> [[Port; 2]; 4] {
        let unturned = Self { turns: 0, ..self }.wiring();
        let mut lower_ends = (0..8).filter(|&port| port < unturned[usize::from(port)]);
        std::array::from_fn(|_| {
            let from = Port((lower_ends.next().unwrap_or_default() + 2 * self.turns) % 8);
            [from, self.exit(from)]
        })
    }
}

/// Where a path that leaves `cell` by `port` comes in: next door, or back in at the border.
pub fn onward(cell: Square, port: Port) -> (Square, Port) {
    match cell.beyond(port) {
        Some(next) => (next, Port(port.0 ^ 5)),
        None => (cell, Port(port.0 ^ 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const TABLE: &str = "72143650 62143705 52143076 62157304 42150376 52167034 42160735 62175403 \
        52176043 42170653 32105476 32106745 32107654 63412705 53412076 63517204 43510276 53617024 \
        43610725 63715402 53716042 23015476 23016745 54321076 64571203 34501276 54671023 54761032 \
        65327104 45320176 65472103 45670123 35607124 36507214 10325476";

    fn ways_round(piece: usize) -> usize {
        WIRINGS[piece].iter().collect::<BTreeSet<_>>().len()
    }

    #[test]
    fn there_are_105_pairings_and_35_pieces_of_which_5_10_and_20_have_each_symmetry() {
        assert_eq!(pairings().into_iter().collect::<BTreeSet<_>>().len(), 105);
        assert_eq!(WIRINGS.len(), 35 + 1);
        let with = |ways| (0..35).filter(|&piece| ways_round(piece) == ways).count();
        assert_eq!([with(1), with(2), with(4)], [5, 10, 20]);
    }

    #[test]
    fn the_derived_pieces_are_those_of_the_table() {
        let written =
            WIRINGS[..35].iter().map(|ways| ways[0].map(|port| port.to_string()).concat());
        assert_eq!(written.collect::<Vec<_>>().join(" "), TABLE);
    }

    #[test]
    fn the_published_facts_hold() {
        assert_eq!(WIRINGS[6][0], [4, 2, 1, 6, 0, 7, 3, 5]);
        assert_eq!([0, 31, 12].map(ways_round), [1, 1, 2]);
        let mirrored: Wiring = std::array::from_fn(|port| 7 - WIRINGS[18][0][7 - port]);
        assert!(WIRINGS[30].contains(&mirrored) && !WIRINGS[18].contains(&mirrored));
    }

    #[test]
    fn the_first_segment_of_piece_35_is_its_two_ends() {
        assert_eq!(Laid { piece: ENDS, turns: 1 }.segments()[0], [Port(2), Port(1)]);
    }
}
