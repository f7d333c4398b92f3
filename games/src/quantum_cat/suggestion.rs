//! Sound placements for a quick set-up. They depend on the table alone, so they tell no secret.

use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{CatAction, CatPhase, Cell};

use super::cells::Cells;
use super::passages::Passages;
use super::table::Table;

/// Distances beyond this count the same.
const FAR: usize = 9;

fn distance(passages: &Passages, from: Cells, to: Cell) -> i32 {
    passages.cost(from, to).map_or(FAR, |cost| cost.min(FAR)) as i32
}

/// A placement for the side to play, during the set-up of mice and cheese.
pub fn placement(table: &Table) -> Option<CatAction> {
    let (cat, mice) = (table.maze.for_cat(), table.maze.for_mice());
    let from_den = |cell| distance(&cat, Cell::CENTRE.into(), cell);
    let from_mice = |cell| distance(&mice, table.mouse_cells(), cell);
    match (table.phase, table.turn()?) {
        (CatPhase::PlaceMice, _) => {
            let ways_out = |cell: Cell| mice.step(cell.into()).len() as i32;
            let safest = table.room_for_mice().iter().max_by_key(|&c| from_den(c) + ways_out(c));
            Some(CatAction::PlaceMouse { cell: safest? })
        }
        (CatPhase::PlaceCheese, seat) => {
            let cell = table.room_for_cheese().iter().max_by_key(|&cell| match seat {
                Seat::Cat => from_mice(cell) - from_den(cell),
                _ => from_den(cell) - 2 * from_mice(cell),
            });
            Some(CatAction::PlaceCheese { cell: cell? })
        }
        _ => None,
    }
}
