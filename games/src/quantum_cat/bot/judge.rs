//! Judges a turn for a review, against the hard bot's and with no more than its player knew.

use tablee_protocol::quantum_cat::{CatAction, CatPhase};
use tablee_protocol::{Level, Reason};

use super::belief::Belief;
use super::memory::Memory;
use super::mice_search::MiceSearch;
use super::odds::calibrated;
use super::race::Race;
use super::{best, cat, mice, threat};
use crate::quantum_cat::position::Position;
use crate::{Dice, Seed, Verdict};

/// A smaller difference between two turns is within the error of the estimates.
const LEAST_COST: f32 = 0.06;
/// At a greater risk, losing a mouse is no surprise.
const MOST_UNLUCKY_RISK: f32 = 0.35;
/// How often a cat that can eat does.
const POUNCE: f32 = 0.9;

/// As a turn begins, with the cat's cell known. `None` in the set-up.
pub fn cats_chance(position: &Position) -> Option<f32> {
    let table = &position.table;
    let can_eat = match table.phase {
        CatPhase::CatTurn => {
            table.round > 1 && threat::pounces(table, table.opponent_turned).contains(position.cat)
        }
        CatPhase::MiceTurn => false,
        _ => return None,
    };
    Some(1.0 - Race::on(table).win_chance_at_risk(if can_eat { POUNCE } else { 0.0 }))
}

fn after(start: &Position, actions: &[CatAction]) -> Position {
    let mut position = *start;
    actions.iter().for_each(|&action| position.play(action, None));
    position
}

/// What the mice can expect of a turn.
struct MiceOutlook {
    race: Race,
    /// The belief's chance of losing a mouse, by which the hard mice weigh their turns too.
    /// Players are told the calibrated one, as on the board.
    risk: f32,
    cheeses_eaten: u8,
}

impl MiceOutlook {
    fn of(memory: &Memory, turn: &[CatAction]) -> Self {
        let actions = turn.strip_suffix(&[CatAction::EndTurn]).unwrap_or(turn);
        let table = after(&memory.position, actions).table;
        let mut belief = memory.belief;
        for action in actions {
            if let CatAction::Rotate { tile, way } = *action {
                belief.rotate(tile, way);
            }
        }
        let risk = belief.chance(threat::pounces(&table, table.turned));
        Self { race: Race::on(&table), risk, cheeses_eaten: table.cheeses_eaten }
    }

    fn chance(&self) -> f32 {
        self.race.win_chance_at_risk(self.risk)
    }
}

pub fn judge_mice(
    memory: &Memory,
    turn: &[CatAction],
    lost_a_mouse: bool,
) -> Option<Verdict<CatAction>> {
    let search = MiceSearch { belief: &memory.belief, width: 12, risk_weight: 1.0, rotates: true };
    let start = Position { boxed_mouse_lives: false, ..memory.position };
    let plans = mice::weighed_plans(&search, &start, Level::Hard).into_iter().map(mice::actions_of);
    // A plan that opens the box stops there, and is no whole turn.
    let whole = plans.filter(|plan| !matches!(plan.last(), Some(CatAction::Free { .. })));
    let (_, better) = best(whole.map(|plan| (MiceOutlook::of(memory, &plan).chance(), plan)))?;
    let played = MiceOutlook::of(memory, turn);
    let instead = MiceOutlook::of(memory, &better);
    let cost = instead.chance() - played.chance();
    if cost < LEAST_COST {
        let cost = played.chance() - played.race.win_chance_at_risk(1.0);
        let risk = calibrated(played.risk);
        let reason = Reason::BadLuck { risk };
        let was_unlucky = lost_a_mouse && risk <= MOST_UNLUCKY_RISK;
        return was_unlucky.then_some(Verdict { cost, reason, better: Vec::new() });
    }
    let cost_of_the_risk = played.race.win_chance_at_risk(instead.risk) - played.chance();
    let reason = if cost_of_the_risk > cost / 2.0 {
        Reason::Risk { played: calibrated(played.risk), better: calibrated(instead.risk) }
    } else if instead.cheeses_eaten > played.cheeses_eaten {
        Reason::MissedCheese
    } else {
        Reason::LongWay
    };
    Some(Verdict { cost, reason, better })
}

/// The cat's chance after a whole turn, weighed as the hard cat weighs its own.
fn cats_outlook(memory: &Memory, turn: &[CatAction]) -> Option<f32> {
    let end = Position { boxed_mouse_lives: false, ..after(&memory.position, turn) };
    let mut seen = Vec::new();
    let mut rotations = Vec::new();
    for &action in turn {
        match action {
            CatAction::Token { .. } => seen.push(action),
            CatAction::Rotate { tile, way } => {
                seen.push(action);
                rotations.push((tile, way));
            }
            _ => {}
        }
    }
    let belief = match eats(turn) {
        true => Belief::even(end.cat),
        false => cat::belief_if_unseen(memory, &rotations, &after(&memory.position, &seen)),
    };
    Some(cat::best_end(&end, end.cat.into(), &belief, &[0.0; 81])?.0)
}

fn eats(turn: &[CatAction]) -> bool {
    matches!(turn, [.., CatAction::Eat { .. }])
}

pub fn judge_cat(memory: &Memory, turn: &[CatAction]) -> Option<Verdict<CatAction>> {
    let start = &memory.position;
    // The hard cat's list of turns takes nothing from its dice.
    let partials = cat::partial_turns(start, Level::Hard, &mut Dice::new(Seed::public(0), ""));
    let choices = cat::choices(&partials, memory, Level::Hard, &[0.0; 81], &mut || true);
    let (_, (partial, to)) = best(choices)?;
    let better = partial.actions(start, to)?;
    let cost = cats_outlook(memory, &better)? - cats_outlook(memory, turn)?;
    let [played, instead] = [turn, &better].map(|turn| after(start, turn).table);
    let reason = if eats(&better) && !eats(turn) {
        Reason::MissedMeal
    } else if Race::on(&instead).work > Race::on(&played).work + 1.5 {
        Reason::OpenWay
    } else if threat::points(&instead) > threat::points(&played) {
        Reason::SpentToken
    } else {
        Reason::PoorAmbush
    };
    (cost >= LEAST_COST).then_some(Verdict { cost, reason, better })
}
