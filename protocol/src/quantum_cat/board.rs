//! Places on the 9×9 board: cells, their sides, and tiles.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::text::{cell_name, column_and_row, side_name};

/// `"a1"` (bottom left) to `"i9"` (top right).
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Cell(u8);
travels_as_text!(Cell);

impl Cell {
    pub const CENTRE: Self = Self(40);

    /// Columns and rows count from zero at `a1`.
    pub const fn at(column: u8, row: u8) -> Option<Self> {
        if column < 9 && row < 9 { Some(Self(row * 9 + column)) } else { None }
    }

    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 81 { Some(Self(index as u8)) } else { None }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..81).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn column(self) -> u8 {
        self.0 % 9
    }

    pub const fn row(self) -> u8 {
        self.0 / 9
    }

    pub const fn tile(self) -> Tile {
        Tile::ALL[((2 - self.row() / 3) * 3 + self.column() / 3) as usize]
    }

    /// The next cell that way, unless the board ends there.
    pub const fn neighbour(self, side: Side) -> Option<Self> {
        let (column, row) = (self.column(), self.row());
        match side {
            Side::North => Self::at(column, row + 1),
            Side::East => Self::at(column + 1, row),
            Side::South => Self::at(column, row.wrapping_sub(1)),
            Side::West => Self::at(column.wrapping_sub(1), row),
        }
    }

    /// Where this cell goes when its own tile turns.
    pub const fn turned(self, way: Way) -> Self {
        let (x, y) = (self.column() % 3, self.row() % 3);
        let corner = self.0 - y * 9 - x;
        match way {
            Way::Clockwise => Self(corner + (2 - x) * 9 + y),
            Way::Anticlockwise => Self(corner + x * 9 + 2 - y),
        }
    }

    #[inline]
    fn name(self) -> &'static str {
        cell_name(self.column(), self.row())
    }
}

impl FromStr for Cell {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        column_and_row(text, 9)
            .and_then(|(column, row)| Self::at(column, row))
            .ok_or("a cell is written a1 to i9")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    North,
    East,
    South,
    West,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub const fn turned(self, way: Way) -> Self {
        match way {
            Way::Clockwise => Self::ALL[(self as usize + 1) % 4],
            Way::Anticlockwise => Self::ALL[(self as usize + 3) % 4],
        }
    }

    const fn letter(self) -> char {
        ['n', 'e', 's', 'w'][self as usize]
    }
}

/// One side of one cell: `"e5n"`, `"e5e"`, `"e5s"` or `"e5w"`. North is towards row 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, TS)]
#[ts(type = "string")]
pub struct Edge {
    pub cell: Cell,
    pub side: Side,
}
travels_as_text!(Edge);

impl Edge {
    #[inline]
    fn name(self) -> &'static str {
        side_name(self.cell.column(), self.cell.row(), self.side as usize)
    }
}

impl FromStr for Edge {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_ascii_lowercase();
        Side::ALL
            .into_iter()
            .find_map(|side| {
                Some(Self { cell: text.strip_suffix(side.letter())?.parse().ok()?, side })
            })
            .ok_or("a wall is written as a cell and n, e, s or w")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tile {
    Nw,
    N,
    Ne,
    W,
    Centre,
    E,
    Sw,
    S,
    Se,
}

impl Tile {
    /// In reading order.
    pub const ALL: [Self; 9] =
        [Self::Nw, Self::N, Self::Ne, Self::W, Self::Centre, Self::E, Self::Sw, Self::S, Self::Se];

    /// Its nine cells, row by row from its bottom left.
    pub fn cells(self) -> [Cell; 9] {
        let corner = (2 - self as u8 / 3) * 27 + self as u8 % 3 * 3;
        [0, 1, 2, 9, 10, 11, 18, 19, 20].map(|offset| Cell(corner + offset))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Way {
    Clockwise,
    Anticlockwise,
}

impl Way {
    pub const BOTH: [Self; 2] = [Self::Clockwise, Self::Anticlockwise];

    pub const fn opposite(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
        }
    }
}
