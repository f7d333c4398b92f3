//! Boucles on the wire: what the solitaire and the duel share.

mod duel;
mod solitaire;

use std::str::FromStr;

pub use duel::{
    DuelAction, DuelCell, DuelEnd, DuelEvent, DuelOptions, DuelSegment, DuelView, Ghost, Run, Step,
    Unlaid,
};
use serde::{Deserialize, Serialize};
pub use solitaire::{
    BouclesAction, BouclesCell, BouclesEvent, BouclesOptions, BouclesView, Layout, LoopSegment,
    Par, Solved,
};
use ts_rs::TS;

use crate::text::{cell_name, column_and_row};

/// A cell of the Boucles board: `"a1"` (bottom left) to `"f6"` (top right).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Square(u8);
travels_as_text!(Square);

impl Square {
    /// In reading order, from `a6`.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..36).map(Self)
    }

    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 36 { Some(Self(index as u8)) } else { None }
    }

    /// Its place in reading order.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell that this port faces, unless it faces the border.
    pub const fn beyond(self, port: Port) -> Option<Self> {
        match port.0 / 2 {
            0 if self.0 >= 6 => Some(Self(self.0 - 6)),
            1 if self.0 % 6 < 5 => Some(Self(self.0 + 1)),
            2 if self.0 < 30 => Some(Self(self.0 + 6)),
            3 if !self.0.is_multiple_of(6) => Some(Self(self.0 - 1)),
            _ => None,
        }
    }

    fn name(self) -> &'static str {
        cell_name(self.0 % 6, 5 - self.0 / 6)
    }
}

impl FromStr for Square {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (column, row) = column_and_row(text, 6).ok_or("a cell is written a1 to f6")?;
        Ok(Self((5 - row) * 6 + column))
    }
}

/// 0 to 7, clockwise round a cell: 0 and 1 on top, 2 and 3 right, 4 and 5 below, 6 and 7 left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
pub struct Port(pub u8);
