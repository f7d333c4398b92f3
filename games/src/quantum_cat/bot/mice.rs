//! The mice's turn at each level.

use tablee_protocol::Level;
use tablee_protocol::quantum_cat::{CatAction, Power};

use super::belief::Belief;
use super::memory::Memory;
use super::mice_search::{MiceSearch, Plan};
use super::{best, fraction, threat};
use crate::Dice;
use crate::quantum_cat::position::Position;

/// How many cells of the cloud are tried, to learn what a reveal is worth.
const GUESSES: usize = 5;

pub fn turn(
    memory: &Memory,
    level: Level,
    dice: &mut Dice,
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<CatAction> {
    let even = Belief::even(memory.cloud.cells);
    let (belief, width, risk_weight, noise) = match level {
        // Easy mice nearly ignore the cat unless they know its cell.
        Level::Easy => (&even, 1, if memory.cloud.cells.len() == 1 { 1.0 } else { 0.1 }, 0.5),
        Level::Medium => (&even, 2, 0.5, 0.1),
        Level::Hard => (&memory.belief, 12, 1.0, 0.02),
    };
    let rotates = level != Level::Easy || dice.one_in(3);
    let search = MiceSearch { belief, width, risk_weight, rotates };
    // A plan that opens the box stops there, so it counts on no mouse from it.
    let start = Position { boxed_mouse_lives: false, ..memory.position };
    let plans = weighed_plans(&search, &start, level);
    let blind = plans.iter().map(|plan| plan.win_chance).fold(0.0, f32::max);
    if start.allows(CatAction::Reveal) && memory.cloud.cells.len() > 1 && blind < 1.0 {
        let worth_it = match level {
            Level::Easy => dice.one_in(2),
            _ => keep_going() && win_chance_with_reveal(&search, &start, level, dice) > blind,
        };
        if worth_it {
            return vec![CatAction::Reveal];
        }
    }
    // The noise scales with what is at stake, so a sure win is never thrown away.
    let noisy = plans.into_iter().map(|plan| {
        (plan.win_chance + noise * fraction(dice) * plan.win_chance * (1.0 - plan.win_chance), plan)
    });
    best(noisy).map_or(vec![CatAction::EndTurn], |(_, plan)| actions_of(plan))
}

/// Only hard mice foresee that the cat may turn a tile to get at them.
pub fn weighed_plans(search: &MiceSearch, start: &Position, level: Level) -> Vec<Plan> {
    if level != Level::Hard {
        return search.plans(start, 12);
    }
    let mut plans = search.plans(start, 8 * search.width);
    for plan in &mut plans {
        search.judge(plan, |table| threat::pounces(table, table.turned));
    }
    plans
}

fn win_chance_with_reveal(
    search: &MiceSearch,
    start: &Position,
    level: Level,
    dice: &mut Dice,
) -> f32 {
    let mut paid = *start;
    paid.table.pay_for(Power::Reveal);
    let chances = (0..GUESSES).map(|_| {
        let belief = &Belief::even(search.belief.guess(dice));
        let sighted = MiceSearch { belief, width: search.width.min(3), ..*search };
        weighed_plans(&sighted, &paid, level).iter().map(|plan| plan.win_chance).fold(0.0, f32::max)
    });
    chances.sum::<f32>() / GUESSES as f32
}

pub fn actions_of(Plan { mut actions, end, force, .. }: Plan) -> Vec<CatAction> {
    if let Some(free) = actions.iter().position(|action| matches!(action, CatAction::Free { .. })) {
        actions.truncate(free + 1);
    } else if end.table.outcome.is_none() {
        actions.extend(force.into_iter().chain([CatAction::EndTurn]));
    }
    actions
}
