//! The cells from which the cat could eat a mouse on its next turn.

use tablee_protocol::quantum_cat::{Tile, Way};

use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::cloud::Walks;
use crate::quantum_cat::table::Table;

/// Each quarter turn of an outer tile.
pub fn rotations() -> impl Iterator<Item = (Tile, Way)> {
    let outer = Tile::ALL.into_iter().filter(|&tile| tile != Tile::Centre);
    outer.flat_map(|tile| Way::BOTH.map(|way| (tile, way)))
}

/// The most points that the cat can have.
pub fn points(table: &Table) -> u8 {
    table.forced.unwrap_or(table.paws.largest_face_up()).0
}

/// By steps alone. Passages run both ways, so the walk is made backwards, from the mice.
pub fn walks(table: &Table) -> Cells {
    Walks::begin(table.mouse_cells(), points(table), &table.maze).ends(table.forced.is_some())
}

/// By steps and at most one rotation, which may not go against `mice_turned`.
pub fn pounces(table: &Table, mice_turned: [i8; 9]) -> Cells {
    let (mut cells, points) = (walks(table), points(table));
    if table.forced.is_some() || points < 2 {
        return cells;
    }
    let table = Table { opponent_turned: mice_turned, ..*table };
    for (tile, way) in rotations().filter(|&(tile, way)| !table.is_banned(tile, way)) {
        let mut turned = table.maze;
        turned.rotate(tile, way);
        let mut backwards = Walks::begin(table.mouse_cells().turned(tile, way), points, &turned);
        backwards.rotate(tile, way.opposite(), &table.maze);
        cells |= backwards.ends(false);
    }
    cells
}
