//! Where a cat does well to wait: near the mice, and near the cheese that they want next.

use tablee_protocol::quantum_cat::Cell;

use crate::quantum_cat::table::Table;

/// What a cheese draws, against 1 for a mouse.
const BAIT: f32 = 1.3;
/// How much of a draw is left one step farther off.
const FADING: f32 = 0.8;

pub struct Lairs([f32; 81]);

impl Lairs {
    pub fn on(table: &Table) -> Self {
        let (cat, mice) = (table.maze.for_cat(), table.maze.for_mice());
        let mut worth = [0.0; 81];
        let mut draw_to = |source: Cell, mut draw: f32| {
            for ring in cat.rings(source.into()) {
                ring.iter().for_each(|cell| worth[cell.index()] += draw * draw);
                draw *= FADING;
            }
        };
        let share = 1.0 / table.living_mice().count() as f32;
        for (_, mouse) in table.living_mice() {
            draw_to(mouse, 1.0);
            let mut rings = mice.rings(mouse.into());
            if let Some(cheese) = rings.find_map(|ring| (ring & table.cheeses).iter().next()) {
                draw_to(cheese, BAIT);
            }
        }
        Self(worth.map(|worth| worth * share))
    }

    /// From 0, far from everything, to about 2.
    pub fn worth(&self, cell: Cell) -> f32 {
        self.0[cell.index()]
    }
}
