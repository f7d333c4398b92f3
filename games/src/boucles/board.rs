//! A full board: how it is written, and its loops.

use std::ops::{Index, IndexMut};
use std::{fmt, str::FromStr};

use tablee_protocol::boucles::{BouclesCell, Layout, LoopSegment, Port, Square};
use tablee_protocol::{ErrorCode, Refusal};

use super::pieces::{ENDS, Laid, onward};
use crate::Chance;

/// Each of the 36 pieces once, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board(pub(super) [Laid; 36]);

/// Which loop passes through each port of each cell, and how long each loop is.
struct Tracing {
    loop_at: [[u8; 8]; 36],
    lengths: Vec<u8>,
}

impl Board {
    pub fn classic() -> Self {
        Self(std::array::from_fn(|piece| Laid { piece: piece as u8, turns: 0 }))
    }

    /// Shuffled and turned, and never already solved.
    pub fn random(chance: &mut Chance) -> Self {
        loop {
            let mut board = Self::classic();
            chance.shuffle("places", &mut board.0);
            board.0.iter_mut().for_each(|laid| laid.turns = chance.below("turns", 4) as u8);
            if !board.is_solved() {
                return board;
            }
        }
    }

    /// It looks the same, since some pieces do after a turn.
    pub fn with_least_turns(self) -> Self {
        let least =
            |laid: Laid| (0..4).map(|turns| Laid { turns, ..laid }).find(|it| it.looks_like(laid));
        Self(self.0.map(|laid| least(laid).unwrap_or(laid)))
    }

    pub fn swap(&mut self, a: Square, b: Square) {
        self.0.swap(a.index(), b.index());
    }

    pub fn place_of(&self, piece: u8) -> Option<Square> {
        Square::all().find(|&cell| self[cell].piece == piece)
    }

    /// How many cells differ between two boards.
    pub fn changes_from(&self, other: &Self) -> u8 {
        Square::all().filter(|&cell| !self[cell].looks_like(other[cell])).count() as u8
    }

    /// Each loop's length, the thread first.
    pub fn loops(&self) -> Vec<u8> {
        self.trace().lengths
    }

    pub fn is_solved(&self) -> bool {
        self.loops().len() == 1
    }

    /// For each cell, the loops that pass through it, as one bit a loop.
    pub(super) fn loops_by_cell(&self) -> [u128; 36] {
        self.trace().loop_at.map(|ports| ports.iter().fold(0, |loops, index| loops | 1 << index))
    }

    fn trace(&self) -> Tracing {
        const UNTRACED: u8 = u8::MAX;
        let mut tracing = Tracing { loop_at: [[UNTRACED; 8]; 36], lengths: Vec::new() };
        let thread = self.place_of(ENDS).map(|cell| (cell, self[cell].segments()[0][0]));
        let every_port = Square::all().flat_map(|cell| (0..8).map(move |port| (cell, Port(port))));
        for (mut cell, mut entry) in thread.into_iter().chain(every_port) {
            let mut length = 0;
            while tracing.loop_at[cell.index()][usize::from(entry.0)] == UNTRACED {
                let exit = self[cell].exit(entry);
                for port in [entry, exit] {
                    tracing.loop_at[cell.index()][usize::from(port.0)] =
                        tracing.lengths.len() as u8;
                }
                (cell, entry) = onward(cell, exit);
                length += 1;
            }
            tracing.lengths.extend((length > 0).then_some(length));
        }
        tracing
    }

    pub(super) fn layout(&self, start: &Self) -> Layout {
        let Tracing { loop_at, lengths } = self.trace();
        let cells = Square::all().map(|cell| BouclesCell {
            cell,
            piece: self[cell].piece,
            turns: self[cell].turns,
            changed: !self[cell].looks_like(start[cell]),
            segments: self[cell].segments().map(|ports| LoopSegment {
                ports,
                loop_index: loop_at[cell.index()][usize::from(ports[0].0)],
            }),
        });
        let changed = self.changes_from(start);
        Layout { board: self.to_string(), cells: cells.collect(), loops: lengths, changed }
    }
}

impl Index<Square> for Board {
    type Output = Laid;

    fn index(&self, cell: Square) -> &Laid {
        &self.0[cell.index()]
    }
}

impl IndexMut<Square> for Board {
    fn index_mut(&mut self, cell: Square) -> &mut Laid {
        &mut self.0[cell.index()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0.map(|laid| format!("{}.{}", laid.piece, laid.turns)).join(" "))
    }
}

impl FromStr for Board {
    type Err = Refusal;

    /// Reads 36 `piece.turns`, however they are spaced. A piece alone is unturned.
    fn from_str(text: &str) -> Result<Self, Refusal> {
        let is_gap = |c: char| c.is_whitespace() || ",;\u{feff}\u{200b}".contains(c);
        let text = text.trim_end_matches(is_gap).trim_end_matches('.');
        let text = text.split('.').map(str::trim).collect::<Vec<_>>().join(".");
        let mut pieces: Vec<Laid> = Vec::new();
        for word in text.split(is_gap).filter(|word| !word.is_empty()) {
            let laid =
                read_piece(word).ok_or_else(|| Refusal::about(ErrorCode::UnknownPiece, word))?;
            if pieces.iter().any(|earlier| earlier.piece == laid.piece) {
                return Err(Refusal::about(ErrorCode::RepeatedPiece, &laid.piece.to_string()));
            }
            pieces.push(laid);
        }
        pieces[..].try_into().map(Self).map_err(|_| {
            let missing = (0..=ENDS).filter(|&piece| pieces.iter().all(|laid| laid.piece != piece));
            let missing: Vec<_> = missing.map(|piece| piece.to_string()).collect();
            Refusal::about(ErrorCode::MissingPiece, &missing.join(" "))
        })
    }
}

fn read_piece(word: &str) -> Option<Laid> {
    let (piece, turns) = word.split_once('.').unwrap_or((word, "0"));
    let laid = Laid { piece: piece.parse().ok()?, turns: turns.parse().ok()? };
    (laid.piece <= ENDS && laid.turns < 4).then_some(laid)
}
