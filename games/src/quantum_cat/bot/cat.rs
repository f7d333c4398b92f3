//! The cat's turn at each level.

use tablee_protocol::Level;
use tablee_protocol::quantum_cat::{CatAction, Cell, Tile, Way};

use super::belief::Belief;
use super::lairs::Lairs;
use super::memory::Memory;
use super::mice_search::MiceSearch;
use super::race::Race;
use super::route::PartialTurn;
use super::{best, fraction, threat};
use crate::Dice;
use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::position::Position;

/// How many partial turns with rotations the hard cat plays out, and how many replies to each.
const SHORTLIST: usize = 10;
const REPLY_WIDTH: usize = 2;
const REPLIES: usize = 6;
/// What a good lair, and mice that cannot place the cat, are worth, in the mice's points.
const LAIR: f32 = 6.0;
const HIDING: f32 = 2.0;
/// What a meal is worth beyond the mouse, so that the cat passes one up only for good reason.
const MEAL_BONUS: f32 = 8.0;
/// How far a meal that is foreseen can be counted on.
const FORESEEN_MEAL: f32 = 0.4;
/// How likely each reply is, against the one that the mice should like better.
const NEXT_BEST: f32 = 0.7;
/// The most that chance adds to a cell, in the same points. It keeps the cat unpredictable.
const HARD_NOISE: f32 = 3.5;
const MEDIUM_NOISE: f32 = 4.0;
const EASY_NOISE: f32 = 6.0;

/// The cat's chance of winning, with the partial turn and the last cell that give it.
type Choice<'a> = (f32, (&'a PartialTurn, Cell));

pub fn turn(
    memory: &Memory,
    level: Level,
    dice: &mut Dice,
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<CatAction> {
    let partials = partial_turns(&memory.position, level, dice);
    let noise = match level {
        Level::Easy => EASY_NOISE,
        Level::Medium => MEDIUM_NOISE,
        Level::Hard => HARD_NOISE,
    };
    // One draw of noise for each cell, so that many ways to a cell do not make it likelier.
    let cell_noise: [f32; 81] = std::array::from_fn(|_| noise * fraction(dice));
    let choices = choices(&partials, memory, level, &cell_noise, keep_going);
    let chosen = best(choices).and_then(|(_, (partial, to))| partial.actions(&memory.position, to));
    chosen.unwrap_or(vec![CatAction::EndTurn])
}

/// The best end of each partial turn that is worth a look.
pub fn choices<'a>(
    partials: &'a [PartialTurn],
    memory: &Memory,
    level: Level,
    cell_noise: &[f32; 81],
    keep_going: &mut dyn FnMut() -> bool,
) -> Vec<Choice<'a>> {
    let mut choices: Vec<Choice> =
        partials.iter().filter_map(|partial| best_without_replies(partial, cell_noise)).collect();
    if level != Level::Hard {
        return choices;
    }
    choices.sort_by(|one, other| other.0.total_cmp(&one.0));
    let shortlist = choices.iter().map(|(_, (partial, _))| *partial).enumerate();
    shortlist
        .filter(|(rank, partial)| *rank < SHORTLIST || partial.rotations.is_empty())
        .take_while(|(rank, _)| *rank == 0 || keep_going())
        .filter_map(|(_, partial)| best_after_replies(partial, memory, cell_noise))
        .collect()
}

/// The easy cat takes any token, and seldom thinks of the tiles. The hard one turns two to eat.
pub fn partial_turns(start: &Position, level: Level, dice: &mut Dice) -> Vec<PartialTurn> {
    let mut plain = PartialTurn::all_from(start);
    if level == Level::Easy {
        dice.shuffle(&mut plain);
        plain.truncate(1);
        if !dice.one_in(4) {
            return plain;
        }
    }
    let turned: Vec<PartialTurn> = plain.iter().flat_map(PartialTurn::with_a_rotation).collect();
    let feeds = |partial: &PartialTurn| !partial.meals().is_empty();
    let mut twice = Vec::new();
    if level == Level::Hard && !turned.iter().chain(&plain).any(feeds) {
        twice.extend(turned.iter().flat_map(PartialTurn::with_a_rotation).filter(feeds));
    }
    // Of equals the last is chosen, so no tile is turned for nothing.
    [twice, turned, plain].concat()
}

/// The position that the mice meet if the turn ends on `cell`.
fn ended(partial: &PartialTurn, cell: Cell) -> Position {
    let mut position = Position { cat: cell, boxed_mouse_lives: false, ..partial.position };
    position.play(partial.last_action(cell), None);
    position
}

/// The cat's chance of winning, if it is `ahead` by so many of the mice's points.
fn chance(mut race: Race, ahead: f32, next_meal: f32) -> f32 {
    race.life = (race.life - ahead).max(1.0);
    1.0 - race.win_chance_at_risk(next_meal)
}

/// The best end as the table stands: a meal, or else a good lair.
fn best_without_replies<'a>(
    partial: &'a PartialTurn,
    cell_noise: &[f32; 81],
) -> Option<Choice<'a>> {
    let table = &partial.position.table;
    if !partial.meals().is_empty() {
        return best(partial.meals().iter().map(|cell| {
            let after = ended(partial, cell).table;
            let kept = f32::from(threat::points(&after));
            (chance(Race::on(&after), kept, 0.0), (partial, cell))
        }));
    }
    let (race, lairs) = (Race::on(table), Lairs::on(table));
    best(partial.ends().iter().map(|cell| {
        (chance(race, LAIR * lairs.worth(cell) + cell_noise[cell.index()], 0.0), (partial, cell))
    }))
}

/// What the mice think after a turn with no meal. In `turned`, only its token and rotations are played.
pub fn belief_if_unseen(memory: &Memory, rotations: &[(Tile, Way)], turned: &Position) -> Belief {
    let mut unseen = memory.belief;
    if memory.position.token.is_none() {
        unseen.doubt_missed_meals(&memory.position.table);
    }
    rotations.iter().for_each(|&(tile, way)| unseen.rotate(tile, way));
    unseen.after_walk(&turned.table, turned.points)
}

/// The best end once the mice have replied.
fn best_after_replies<'a>(
    partial: &'a PartialTurn,
    memory: &Memory,
    cell_noise: &[f32; 81],
) -> Option<Choice<'a>> {
    let unseen = belief_if_unseen(memory, &partial.rotations, &partial.position);
    // The mice cannot tell one quiet end from another, so one search serves them all.
    let quiet = (partial.ends().without(partial.meals()), unseen);
    let seen = partial.meals().iter().map(|cell| (cell.into(), Belief::even(cell)));
    let (value, cell) = best(seen.chain([quiet]).filter_map(|(ends, belief)| {
        best_end(&ended(partial, ends.iter().next()?), ends, &belief, cell_noise)
    }))?;
    Some((value, (partial, cell)))
}

/// `position` is the one that the mice meet, and `belief` what they then think.
pub fn best_end(
    position: &Position,
    ends: Cells,
    belief: &Belief,
    cell_noise: &[f32; 81],
) -> Option<(f32, Cell)> {
    if position.table.outcome.is_some() {
        return Some((1.0, ends.iter().next()?));
    }
    let search = MiceSearch { belief, width: REPLY_WIDTH, risk_weight: 1.0, rotates: false };
    let (mut values, mut total, mut weight) = ([0.0; 81], 0.0, 1.0);
    let vagueness = belief.vagueness();
    let fed = if position.table.last_meal_round == position.table.round { MEAL_BONUS } else { 0.0 };
    for mut reply in search.plans(position, REPLIES) {
        reply.force.into_iter().for_each(|force| reply.end.play(force, None));
        let table = &reply.end.table;
        let (race, lairs) = (Race::on(table), Lairs::on(table));
        let in_reach = threat::pounces(table, table.turned);
        for cell in ends.iter() {
            let hidden = vagueness - belief.chance(cell.into());
            let bonus = fed + HIDING * hidden + LAIR * lairs.worth(cell) + cell_noise[cell.index()];
            let risk = if in_reach.contains(cell) { FORESEEN_MEAL } else { 0.0 };
            values[cell.index()] += weight * chance(race, bonus, risk);
        }
        total += weight;
        weight *= NEXT_BEST;
    }
    best(ends.iter().map(|cell| (values[cell.index()] / total, cell)))
}
