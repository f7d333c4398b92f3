//! How likely the cat is to be on each cell of the cloud.

use tablee_protocol::quantum_cat::{Cell, Tile, Way};

use super::lairs::Lairs;
use super::{fraction, threat};
use crate::Dice;
use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::cloud::Walks;
use crate::quantum_cat::table::Table;

/// How often a cat is thought to pass up a mouse.
const SKIPS_A_MEAL: f32 = 0.03;
/// The share kept for a cat that does the unexpected.
const SURPRISE: f32 = 0.03;

#[derive(Clone, Copy)]
pub struct Belief {
    cells: Cells,
    odds: [f32; 81],
}

impl Belief {
    pub fn even(cells: impl Into<Cells>) -> Self {
        let cells = cells.into();
        let mut odds = [0.0; 81];
        cells.iter().for_each(|cell| odds[cell.index()] = 1.0 / cells.len() as f32);
        Self { cells, odds }
    }

    /// The chance that the cat is on one of these cells.
    pub fn chance(&self, cells: Cells) -> f32 {
        (cells & self.cells).iter().map(|cell| self.odds[cell.index()]).sum()
    }

    /// The chance that a guess drawn from this belief is wrong.
    pub fn vagueness(&self) -> f32 {
        1.0 - self.odds.iter().map(|odds| odds * odds).sum::<f32>()
    }

    pub fn guess(&self, dice: &mut Dice) -> Cell {
        let mut rest = fraction(dice);
        let drawn = self.cells.iter().find(|cell| {
            rest -= self.odds[cell.index()];
            rest < 0.0
        });
        drawn.or(self.cells.iter().last()).unwrap_or(Cell::CENTRE)
    }

    pub fn rotate(&mut self, tile: Tile, way: Way) {
        self.cells = self.cells.turned(tile, way);
        for (cell, odds) in tile.cells().map(|cell| (cell, self.odds[cell.index()])) {
            self.odds[cell.turned(way).index()] = odds;
        }
    }

    /// If the turn that starts on `table` ends with no meal, the cat was hardly in reach of one.
    pub fn doubt_missed_meals(&mut self, table: &Table) {
        if table.round > 1 {
            let in_reach = threat::pounces(table, table.opponent_turned);
            in_reach.iter().for_each(|cell| self.odds[cell.index()] *= SKIPS_A_MEAL);
            self.rescale();
        }
    }

    /// Once the cat has had `steps` points to walk with, and has made for the better lairs.
    pub fn after_walk(&self, table: &Table, steps: u8) -> Self {
        let lairs = Lairs::on(table);
        let appeal = |cell| {
            let worth = lairs.worth(cell) + 0.05;
            worth * worth * worth
        };
        let mut next = Self { cells: Cells::NONE, odds: [0.0; 81] };
        for from in self.cells.iter() {
            let ends = Walks::begin(from.into(), steps, &table.maze).ends(table.forced.is_some());
            let share = self.odds[from.index()] / ends.iter().map(appeal).sum::<f32>();
            ends.iter().for_each(|to| next.odds[to.index()] += share * appeal(to));
            next.cells |= ends;
        }
        next
    }

    /// Rules out every cell outside the cloud, and none inside it.
    pub fn within(&self, cloud: Cells) -> Self {
        let mut next = Self::even(cloud);
        for cell in cloud.iter().map(Cell::index) {
            next.odds[cell] = SURPRISE * next.odds[cell] + self.odds[cell];
        }
        next.rescale();
        next
    }

    fn rescale(&mut self) {
        let total: f32 = self.odds.iter().sum();
        self.odds.iter_mut().for_each(|odds| *odds /= total);
    }
}
