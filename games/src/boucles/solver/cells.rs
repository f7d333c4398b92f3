//! A set of cells, each named by its place in reading order.

use std::ops::{BitAnd, BitOr, Sub};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Cells(u64);

impl Cells {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << 36) - 1);
    /// The 16 cells off the border. Two octal digits make a row.
    pub const INNER: Self = Self(0o00_36_36_36_36_00);

    pub fn with(self, cell: usize) -> Self {
        Self(self.0 | 1 << cell)
    }

    pub fn without(self, cell: usize) -> Self {
        Self(self.0 & !(1 << cell))
    }

    pub fn has(self, cell: usize) -> bool {
        self.0 >> cell & 1 == 1
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }
}

impl Iterator for Cells {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        let first = (!self.is_empty()).then_some(self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Cells {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
