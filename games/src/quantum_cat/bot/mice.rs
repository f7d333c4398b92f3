//! The mice's turn at each level.

use tablee_protocol::Level;
use tablee_protocol::quantum_cat::{CatAction, Power};

use super::belief::Belief;
use super::memory::Memory;
use super::scurry::{Plan, Scurry};
use super::{best, fraction, threat};
use crate::Dice;
use crate::quantum_cat::position::Position;
use crate::quantum_cat::table::price;

/// How many cells of the cloud are tried, to learn what a reveal is worth.
const GUESSES: usize = 5;

pub fn turn(
    memory: &Memory,
    level: Level,
    dice: &mut Dice,
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<CatAction> {
    let even = Belief::even(memory.cloud.cells);
    let (belief, width, fear, whim) = match level {
        // Out of sight is nearly out of mind.
        Level::Easy => (&even, 1, if memory.cloud.cells.len() == 1 { 1.0 } else { 0.1 }, 0.5),
        Level::Medium => (&even, 2, 0.5, 0.1),
        Level::Hard => (&memory.belief, 12, 1.0, 0.02),
    };
    let rotates = level != Level::Easy || dice.one_in(3);
    let scurry = Scurry { belief, width, fear, rotates };
    // A plan that opens the box stops there, so it counts on no mouse from it.
    let start = Position { boxed_mouse_lives: false, ..memory.position };
    let plans = weighed_plans(&scurry, &start, level);
    let blind = plans.iter().map(|plan| plan.hope).fold(0.0, f32::max);
    if start.allows(CatAction::Reveal) && memory.cloud.cells.len() > 1 && blind < 1.0 {
        let worth_it = match level {
            Level::Easy => dice.one_in(2),
            _ => keep_going() && hope_with_reveal(&scurry, &start, level, dice) > blind,
        };
        if worth_it {
            return vec![CatAction::Reveal];
        }
    }
    // The whim scales with what is at stake, so a sure win is never thrown away.
    let tempted = plans
        .into_iter()
        .map(|plan| (plan.hope + whim * fraction(dice) * plan.hope * (1.0 - plan.hope), plan));
    best(tempted).map_or(vec![CatAction::EndTurn], |(_, plan)| actions_of(plan))
}

/// Only hard mice foresee that the cat may turn a tile to get at them.
fn weighed_plans(scurry: &Scurry, start: &Position, level: Level) -> Vec<Plan> {
    if level != Level::Hard {
        return scurry.plans(start, 12);
    }
    let mut plans = scurry.plans(start, 8 * scurry.width);
    for plan in &mut plans {
        scurry.judge(plan, |table| threat::pounces(table, table.turned));
    }
    plans
}

fn hope_with_reveal(scurry: &Scurry, start: &Position, level: Level, dice: &mut Dice) -> f32 {
    let mut paid = *start;
    paid.table.bank -= price(Power::Reveal);
    let hopes = (0..GUESSES).map(|_| {
        let belief = &Belief::even(scurry.belief.guess(dice));
        let sighted = Scurry { belief, width: scurry.width.min(3), ..*scurry };
        weighed_plans(&sighted, &paid, level).iter().map(|plan| plan.hope).fold(0.0, f32::max)
    });
    hopes.sum::<f32>() / GUESSES as f32
}

fn actions_of(Plan { mut actions, end, force, .. }: Plan) -> Vec<CatAction> {
    if let Some(free) = actions.iter().position(|action| matches!(action, CatAction::Free { .. })) {
        actions.truncate(free + 1);
    } else if end.table.outcome.is_none() {
        actions.extend(force.into_iter().chain([CatAction::EndTurn]));
    }
    actions
}
