//! Sets of cells, one bit each, so that a whole set steps or turns at once.

use std::ops::{BitAnd, BitOr, BitOrAssign, Not};

use tablee_protocol::quantum_cat::{Cell, Side, Tile, Way};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cells(u128);

const BOARD: u128 = (1 << 81) - 1;
const WEST_COLUMN: u128 = BOARD / 0x1ff;
const SW_TILE: u128 = 0b111 | 0b111 << 9 | 0b111 << 18;

/// For each way, and each subset of a tile's nine cells, that subset turned as the sw tile.
static TURNED: [[u32; 512]; 2] = {
    let mut table = [[0; 512]; 2];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (subset, x, y) = (entry / 9, entry % 3, entry % 9 / 3);
        if subset >> (y * 3 + x) & 1 == 1 {
            table[Way::Clockwise as usize][subset] |= 1 << ((2 - x) * 9 + y);
            table[Way::Anticlockwise as usize][subset] |= 1 << (x * 9 + 2 - y);
        }
        entry += 1;
    }
    table
};

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(BOARD);
    /// The bottom row of every tile, and its left column.
    pub const SOUTH_RIMS: Self = Self(0x1ff | 0x1ff << 27 | 0x1ff << 54);
    pub const WEST_RIMS: Self = Self(BOARD / 0b111);

    pub fn of_tile(tile: Tile) -> Self {
        Self(SW_TILE << tile.cells()[0].index())
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.0 >> cell.index() & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn without(self, other: impl Into<Self>) -> Self {
        self & !other.into()
    }

    /// Each cell's neighbour on that side. Those that would leave the board are dropped.
    pub fn stepped(self, side: Side) -> Self {
        Self(match side {
            Side::North => self.0 << 9 & BOARD,
            Side::South => self.0 >> 9,
            Side::East => self.0 << 1 & BOARD & !WEST_COLUMN,
            Side::West => (self.0 & !WEST_COLUMN) >> 1,
        })
    }

    /// These cells and those that share a side with one, wall or not.
    pub fn with_neighbours(self) -> Self {
        Side::ALL.into_iter().fold(self, |cells, side| cells | self.stepped(side))
    }

    /// Where these cells are once `tile` has turned.
    pub fn turned(self, tile: Tile, way: Way) -> Self {
        let corner = tile.cells()[0].index();
        let rows = (self.0 >> corner) as usize;
        let subset = rows & 0o7 | rows >> 6 & 0o70 | rows >> 12 & 0o700;
        Self(self.0 & !(SW_TILE << corner) | u128::from(TURNED[way as usize][subset]) << corner)
    }

    /// It knows its length, so that a list of it is allocated once.
    pub fn iter(self) -> impl ExactSizeIterator<Item = Cell> {
        let mut rest = self.0;
        (0..self.len()).map(move |_| {
            let first = rest.trailing_zeros() as usize;
            rest &= rest - 1;
            Cell::from_index(first).unwrap_or_default()
        })
    }
}

impl From<Cell> for Cells {
    fn from(cell: Cell) -> Self {
        Self(1 << cell.index())
    }
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | cell.into())
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Cells {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Cells {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0 & BOARD)
    }
}
