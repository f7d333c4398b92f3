//! The odds that players are shown: where the cat is, and where a mouse would be eaten.

use tablee_protocol::quantum_cat::{CatEvent, CatPhase, CatView, Cell};

use super::memory::Memory;
use super::threat;
use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::cloud::Walks;
use crate::quantum_cat::maze::Maze;
use crate::quantum_cat::table::Table;

/// How often a cat takes a meal that it can reach with no rotation, with one, and with two.
const APPETITE: [f32; 3] = [0.98, 0.95, 0.85];
/// For a cell that the cat can reach only with three rotations.
const LEAST_RISK: f32 = 0.001;

/// By the index of a cell.
pub struct Odds {
    pub likelihood: [f32; 81],
    pub risk: [f32; 81],
}

impl Odds {
    /// `view` gives only the maze's number, the variants and the house rules.
    pub fn of(view: &CatView, public_log: &[CatEvent], table: &Table, danger: Cells) -> Self {
        // A forced token is told before its turn is played, and says nothing yet of a missed meal.
        let log = match public_log {
            [earlier @ .., CatEvent::Token { .. }] => earlier,
            whole => whole,
        };
        let memory = Memory::recall(view, log);
        let mice_turned =
            if table.phase == CatPhase::MiceTurn { table.turned } else { table.opponent_turned };
        let table = Table { opponent_turned: mice_turned, ..*table };
        let mice = table.mouse_cells();
        let mut odds = Self { likelihood: [0.0; 81], risk: [0.0; 81] };
        danger.iter().for_each(|cell| odds.risk[cell.index()] = LEAST_RISK);
        for cat in memory.cloud.cells.iter() {
            let chance = memory.belief.chance(cat.into());
            odds.likelihood[cat.index()] = chance;
            if danger.is_empty() {
                continue;
            }
            let reach = reach_by_rotations(&table, cat);
            let mut nearer = Cells::NONE;
            for (cells, appetite) in reach.into_iter().zip(APPETITE) {
                // The cat eats one mouse a turn, and turns two tiles only if it must.
                let rivals = mice & reach[1];
                for cell in cells.without(nearer).iter() {
                    let others = rivals.without(cell).len() as f32;
                    let share = match reach[1].contains(cell) {
                        _ if !mice.contains(cell) => 1.0 / others.max(1.0),
                        true => 1.0 / (1.0 + others),
                        false => f32::from(others == 0.0),
                    };
                    odds.risk[cell.index()] += chance * appetite * share;
                }
                nearer |= cells;
            }
        }
        odds.risk = odds.risk.map(calibrated);
        odds
    }
}

/// A good cat foresees where the mice will go, which the belief does not, so small risks are greater
/// than they look. The exponent is fitted to games against the hard cat.
pub fn calibrated(risk: f32) -> f32 {
    risk.min(1.0).powf(0.68)
}

/// The cells on which a cat could eat with no rotation, with at most one, and with at most two.
fn reach_by_rotations(table: &Table, cat: Cell) -> [Cells; 3] {
    let walks = Walks::begin(cat.into(), threat::points(table), &table.maze);
    if table.forced.is_some() {
        return [walks.ends(true); 3];
    }
    [0, 1, 2].map(|rotations| strikes(table, &table.maze, walks, rotations))
}

/// A tile that the walk does not touch is not worth turning yet.
fn strikes(table: &Table, maze: &Maze, walks: Walks, rotations: u8) -> Cells {
    let mut cells = walks.ends(false);
    if rotations == 0 || walks.points < 2 {
        return cells;
    }
    let near = cells.with_neighbours();
    for (tile, way) in threat::rotations() {
        if table.is_banned(tile, way) || (near & Cells::of_tile(tile)).is_empty() {
            continue;
        }
        let (mut maze, mut walks) = (*maze, walks);
        maze.rotate(tile, way);
        walks.rotate(tile, way, &maze);
        cells |= strikes(table, &maze, walks, rotations - 1).turned(tile, way.opposite());
    }
    cells
}
