//! The duel's position, and what a placement does to it.

use tablee_protocol::Seat;
use tablee_protocol::boucles::{Port, Square, Step};

use crate::Chance;
use crate::boucles::pieces::{ENDS, Laid, onward};

pub const SEATS: [Seat; 2] = [Seat::First, Seat::Second];
const ON_OFFER: usize = 3;

/// An empty cell, and the port by which an end will enter it.
pub type Facing = (Square, Port);

#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    pub cells: [Option<Laid>; 36],
    /// By player.
    pub ends: [Facing; 2],
    pub scores: [u8; 2],
    /// The offer, then the queue. The first `taken` are on the board.
    pub pieces: [u8; 35],
    pub taken: usize,
    pub closed: bool,
}

impl Position {
    pub fn deal(chance: &mut Chance) -> Self {
        let centre = [14, 15, 20, 21][chance.below("ends", 4)];
        let centre = Square::from_index(centre).expect("a centre cell is on the board");
        let laid = Laid { piece: ENDS, turns: chance.below("ends", 4) as u8 };
        let mut pieces = std::array::from_fn(|piece| piece as u8);
        chance.shuffle("queue", &mut pieces);
        let mut cells = [None; 36];
        cells[centre.index()] = Some(laid);
        let ends = laid.segments()[0].map(|port| onward(centre, port));
        Self { cells, ends, scores: [0; 2], pieces, taken: 0, closed: false }
    }

    pub fn mover(&self) -> usize {
        self.taken % 2
    }

    pub fn offer(&self) -> &[u8] {
        &self.pieces[self.taken..(self.taken + ON_OFFER).min(self.pieces.len())]
    }

    pub fn queue(&self) -> &[u8] {
        &self.pieces[self.taken + self.offer().len()..]
    }

    /// Each piece on offer, each way round.
    pub fn placements(&self) -> impl Iterator<Item = Laid> {
        let offer = if self.closed { &[] } else { self.offer() };
        offer.iter().flat_map(|&piece| (0..4).map(move |turns| Laid { piece, turns }))
    }

    /// Joining the two ends is legal only when nothing else is.
    pub fn legal(&self) -> Vec<Laid> {
        let open: Vec<Laid> =
            self.placements().filter(|&laid| !self.after(laid, |_, _| {}).closed).collect();
        if open.is_empty() { self.placements().collect() } else { open }
    }

    /// The position once the mover has laid a piece on offer. `ran` hears each player's steps.
    pub fn after(&self, laid: Laid, mut ran: impl FnMut(usize, Step)) -> Self {
        let (mut next, mover) = (*self, self.mover());
        // The rest of the offer keeps its order, and the head of the queue joins it last.
        let slot = self.offer().iter().position(|&piece| piece == laid.piece).unwrap_or_default();
        next.pieces[self.taken..=self.taken + slot].rotate_right(1);
        next.taken += 1;
        next.cells[self.ends[mover].0.index()] = Some(laid);
        for player in [mover, 1 - mover] {
            let (mut cell, mut from) = self.ends[player];
            while let Some(piece) = next.cells[cell.index()] {
                let to = piece.exit(from);
                ran(player, Step { cell, from, to });
                if (cell, to) == self.ends[1 - player] {
                    return Self { scores: self.scores, closed: true, ..next };
                }
                next.scores[player] += 1;
                (cell, from) = onward(cell, to);
            }
            next.ends[player] = (cell, from);
        }
        next
    }

    /// The higher score, and the second player on a tie.
    pub fn leader(&self) -> usize {
        usize::from(self.scores[1] >= self.scores[0])
    }
}
