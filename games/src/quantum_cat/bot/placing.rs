//! The set-up. Only the hiding place is secret, and no placement depends on it.

use tablee_protocol::quantum_cat::{CatAction, Cell};
use tablee_protocol::{Level, Seat};

use super::race::Race;
use super::{best, fraction};
use crate::Dice;
use crate::quantum_cat::position::Position;
use crate::quantum_cat::table::Table;

/// Distances from the centre beyond this count the same.
const FAR: i32 = 10;
/// What a step between a cheese and the centre is worth to each side, against a mouse's step.
const CAT_GUARDS: f32 = 1.5;
const MICE_SHUN: f32 = 0.3;

pub fn choose(position: &Position, level: Level, dice: &mut Dice) -> Option<CatAction> {
    let noise = match level {
        Level::Easy => 8.0,
        Level::Medium => 3.0,
        Level::Hard => 1.0,
    };
    let table = &position.table;
    let distance = table.maze.for_cat().distances(Cell::CENTRE.into(), FAR);
    let score = |action| merit(table, action, |cell| distance(cell) as f32);
    let scored =
        position.legal().into_iter().map(|action| (score(action) + noise * fraction(dice), action));
    best(scored).map(|(_, action)| action)
}

fn merit(table: &Table, action: CatAction, from_centre: impl Fn(Cell) -> f32) -> f32 {
    let mice = table.maze.for_mice();
    match action {
        // Far for the cat, yet with much of the maze close by.
        CatAction::PlaceMouse { cell } => {
            let room: usize = mice.rings(cell.into()).take(5).map(|ring| ring.len()).sum();
            0.5 * from_centre(cell) + 0.2 * room as f32
        }
        CatAction::PlaceCheese { cell } => {
            let work = Race::on(&Table { cheeses: table.cheeses | cell.into(), ..*table }).work;
            match table.turn() {
                Some(Seat::Cat) => work - CAT_GUARDS * from_centre(cell),
                _ => MICE_SHUN * from_centre(cell) - work,
            }
        }
        // Every hiding place is as likely, which tells the mice least.
        _ => 0.0,
    }
}
