//! Sound placements, for a program that has no plan of its own. They depend on the table alone, so they tell no secret.

use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{CatAction, CatPhase, Cell};

use super::table::Table;

/// Distances beyond this count the same.
const FAR: i32 = 9;

/// A placement for the side to play, during the set-up of mice and cheese.
pub fn placement(table: &Table) -> Option<CatAction> {
    if !matches!(table.phase, CatPhase::PlaceMice | CatPhase::PlaceCheese) {
        return None;
    }
    let mice = table.maze.for_mice();
    let from_den = table.maze.for_cat().distances(Cell::CENTRE.into(), FAR);
    let from_mice = mice.distances(table.mouse_cells(), FAR);
    match (table.phase, table.turn()?) {
        (CatPhase::PlaceMice, _) => {
            let ways_out = |cell: Cell| mice.step(cell.into()).len() as i32;
            let safest = table.room_for_mice().iter().max_by_key(|&c| from_den(c) + ways_out(c));
            Some(CatAction::PlaceMouse { cell: safest? })
        }
        (_, seat) => {
            let cell = table.room_for_cheese().iter().max_by_key(|&cell| match seat {
                Seat::Cat => from_mice(cell) - from_den(cell),
                _ => from_den(cell) - 2 * from_mice(cell),
            });
            Some(CatAction::PlaceCheese { cell: cell? })
        }
    }
}
