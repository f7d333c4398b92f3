//! Judges a table as a race: the points that the mice need, against those they will live to spend.

use tablee_protocol::quantum_cat::{BoxView, Cell};

use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::passages::Passages;
use crate::quantum_cat::table::Table;

/// What stopping to eat costs, in points.
pub const MEAL: f32 = 2.0;
/// The nearest cheese counts extra, so that a mouse between two makes up its mind.
const NEAREST_CHEESE_WEIGHT: f32 = 0.2;
/// The points counted for a cheese that no walk reaches.
const WALLED_OFF: usize = 14;
/// The points that a lone mouse lives to spend, and what each companion adds.
const LAST_MOUSE: f32 = 18.0;
const COMPANION: f32 = 9.0;
/// What a cheese in the bank is worth, in points.
const BANKED_CHEESE: f32 = 1.0;
/// The share of the boxed mouse's worth that draws a mouse standing next to it.
const BOX_SHARE: f32 = 0.7;

/// The figures here were tuned for mice with so many points a turn.
const TUNED_POINTS: f32 = 3.0;

#[derive(Clone, Copy)]
pub struct Race {
    pub work: f32,
    pub life: f32,
    mice: usize,
}

impl Race {
    pub fn on(table: &Table) -> Self {
        let (passages, mice) = (table.maze.for_mice(), table.living_mice().count());
        let mut life = LAST_MOUSE + COMPANION * (mice as f32 - 1.0);
        life += BANKED_CHEESE * f32::from(table.bank);
        if table.mouse_box == Some(BoxView::Closed) {
            let (steps, _) = nearest(&passages, table.mouse_cells(), Cell::CENTRE.into());
            life += BOX_SHARE * COMPANION / (2.0 + 0.5 * steps as f32);
        }
        let pace = f32::from(table.rules.points) / TUNED_POINTS;
        Self { work: work(&passages, table.mouse_cells(), table.cheeses) / pace, life, mice }
    }

    /// With the even chance of a mouse from a box that a plan opens.
    pub fn with_box_opened(self) -> Self {
        Self { life: self.life + COMPANION / 2.0, ..self }
    }

    pub fn after_spending(self, cheeses: u8) -> Self {
        Self { life: self.life - BANKED_CHEESE * f32::from(cheeses), ..self }
    }

    /// The mice's chance of winning.
    pub fn win_chance(self) -> f32 {
        if self.mice == 0 {
            return 0.0;
        }
        let lag = self.work / self.life;
        1.0 / (1.0 + lag * lag * lag)
    }

    /// The same if the cat eats a mouse next turn with this chance.
    pub fn win_chance_at_risk(self, risk: f32) -> f32 {
        if self.work == 0.0 {
            return 1.0;
        }
        let (work, life) = (self.work + MEAL, (self.life - COMPANION).max(1.0));
        let after_a_loss = Self { work, life, mice: self.mice.saturating_sub(1) };
        (1.0 - risk) * self.win_chance() + risk * after_a_loss.win_chance()
    }
}

/// The length of the shortest tree that joins every cheese to a mouse, and the meals.
fn work(passages: &Passages, mice: Cells, cheeses: Cells) -> f32 {
    let (mut joined, mut left) = (mice, cheeses);
    let (mut work, mut weight) = (MEAL * cheeses.len() as f32, 1.0 + NEAREST_CHEESE_WEIGHT);
    while !left.is_empty() {
        let (steps, found) = nearest(passages, joined, left);
        let Some(cheese) = found.iter().next() else { break };
        work += weight * steps as f32;
        (joined, left, weight) = (joined | cheese.into(), left.without(cheese), 1.0);
    }
    work
}

/// The steps to the nearest goals, and those goals.
fn nearest(passages: &Passages, mut reached: Cells, goals: Cells) -> (usize, Cells) {
    for steps in 0..WALLED_OFF {
        if !(reached & goals).is_empty() {
            return (steps, reached & goals);
        }
        reached |= passages.step(reached);
    }
    (WALLED_OFF, goals)
}
