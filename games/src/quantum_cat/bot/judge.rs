//! Judges a turn for a review, against the hard bot's and with no more than its player knew.

use tablee_protocol::quantum_cat::CatAction;
use tablee_protocol::{Level, Reason};

use super::belief::Belief;
use super::memory::Memory;
use super::mice_search::MiceSearch;
use super::odds::calibrated;
use super::race::{MEAL, Race};
use super::{best, cat, mice, threat};
use crate::quantum_cat::position::Position;
use crate::{Dice, Seed, Verdict};

/// A smaller difference between two turns is within the error of the estimates.
const LEAST_COST: f32 = 0.06;
/// At a greater risk, losing a mouse is no surprise.
const MOST_UNLUCKY_RISK: f32 = 0.35;
// The bots' own estimates only have to rank turns. These two are fitted to the results of their games.
fn cats_chance(estimate: f32) -> f32 {
    let wins = 1.55 * estimate.powf(0.76);
    wins / (wins + (1.0 - estimate).max(0.0).powf(0.76))
}

/// `work` is the points that the mice need to eat every cheese.
fn mices_chance(work: f32, mice: usize, bank: u8) -> f32 {
    let life = 4.0 + 10.7 * (mice as f32 - 1.0) + 1.1 * f32::from(bank);
    if mice == 0 { 0.0 } else { 1.0 / (1.0 + (work / life).powf(1.67)) }
}

fn sound(best: f32, played: f32, reason: Reason) -> Verdict<CatAction> {
    Verdict { best: best.max(played), played, reason, better: Vec::new() }
}

fn after(start: &Position, actions: &[CatAction]) -> Position {
    let mut position = *start;
    actions.iter().for_each(|&action| position.play(action, None));
    position
}

/// What the mice can expect of a turn.
struct MiceOutlook {
    work: f32,
    mice: usize,
    bank: u8,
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
        let (work, mice) = (Race::on(&table).work, table.living_mice().count());
        Self { work, mice, bank: table.bank, risk, cheeses_eaten: table.cheeses_eaten }
    }

    fn chance(&self) -> f32 {
        self.chance_at(self.risk)
    }

    fn chance_at(&self, risk: f32) -> f32 {
        if self.work == 0.0 {
            return 1.0;
        }
        let after_a_loss = mices_chance(self.work + MEAL, self.mice.saturating_sub(1), self.bank);
        (1.0 - risk) * mices_chance(self.work, self.mice, self.bank) + risk * after_a_loss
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
    let (best, as_played) = (instead.chance(), played.chance());
    if best - as_played < LEAST_COST {
        let reason = match calibrated(played.risk) {
            _ if !lost_a_mouse => Reason::StrongReply,
            risk if risk <= MOST_UNLUCKY_RISK => Reason::BadLuck { risk },
            risk => Reason::Cornered { risk },
        };
        return Some(sound(best, as_played, reason));
    }
    let cost_of_the_risk = played.chance_at(instead.risk) - as_played;
    let reason = if cost_of_the_risk > (best - as_played) / 2.0 {
        Reason::Risk { played: calibrated(played.risk), better: calibrated(instead.risk) }
    } else if instead.cheeses_eaten > played.cheeses_eaten {
        Reason::MissedCheese
    } else {
        Reason::LongWay
    };
    Some(Verdict { best, played: as_played, reason, better })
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
    let best = cats_chance(cats_outlook(memory, &better)?);
    let as_played = cats_chance(cats_outlook(memory, turn)?);
    if best - as_played < LEAST_COST {
        return Some(sound(best, as_played, Reason::StrongReply));
    }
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
    Some(Verdict { best, played: as_played, reason, better })
}
