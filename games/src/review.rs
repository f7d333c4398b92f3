//! Reviews a finished game for two: each side's chances, and the turns that mattered most.
//!
//! The same game always gets the same review, since the work is bounded by counts and not by time.

use serde_json::Value;
use tablee_protocol::{ChancePoint, ErrorCode, KeyTurn, Reason, Refusal, ReplayFile, Review, Seat};

use crate::replay::{events_told, step_of};
use crate::{Chance, Game, Setup};

const TURNS_PER_SEAT: usize = 3;
/// A longer game is judged on its last turns alone, which bounds the work.
const TURNS_JUDGED: usize = 160;

/// One seat's run of actions.
struct Turn {
    seat: Seat,
    /// How many actions came before it.
    step: usize,
    actions: Vec<Value>,
}

fn turns_of(file: &ReplayFile) -> Result<Vec<Turn>, Refusal> {
    let mut turns: Vec<Turn> = Vec::new();
    for (step, played) in file.moves.iter().enumerate() {
        let seat = played.seat.ok_or(ErrorCode::NotFound)?;
        let action = serde_json::from_str(played.action.get());
        let action = action.map_err(|_| ErrorCode::DamagedReplay)?;
        match turns.last_mut().filter(|turn| turn.seat == seat) {
            Some(turn) => turn.actions.push(action),
            None => turns.push(Turn { seat, step, actions: vec![action] }),
        }
    }
    Ok(turns)
}

fn start(file: &ReplayFile) -> Result<(Setup, Game), Refusal> {
    let setup = Setup { game: file.game, options: file.options.clone() };
    let game = Game::start(&setup, file.rules, Chance::repeating(file.draws.clone()))?;
    Ok((setup, game))
}

/// `progress` hears the percentage that is done. `better_steps` is left to [`illustrate`].
pub fn review(file: &ReplayFile, progress: &mut dyn FnMut(u8)) -> Result<Review, Refusal> {
    let (setup, mut game) = start(file)?;
    let &[first, second] = setup.seats() else { return Err(ErrorCode::NotFound.into()) };
    let turns = turns_of(file)?;
    let mut chances = Vec::new();
    let mut judged = Vec::new();
    let mut rounds = [0; 2];
    for (number, turn) in turns.iter().enumerate() {
        // The cat's last placement of a cheese runs on into its first turn.
        let mut rest = &turn.actions[..];
        let mut chance = game.win_chance();
        while let (None, [action, later @ ..]) = (chance, rest) {
            game.act(turn.seat, action)?;
            rest = later;
            chance = game.win_chance().filter(|_| !rest.is_empty());
        }
        let Some(chance) = chance else { continue };
        let end_step = (turn.step + turn.actions.len()) as u32;
        let step = end_step - rest.len() as u32;
        chances.push(ChancePoint { step, chance });
        rounds[usize::from(turn.seat == second)] += 1;
        if turns.len() - number <= TURNS_JUDGED {
            let reply = turns.get(number + 1).map_or(&[][..], |next| &next.actions);
            judged.extend(game.judge(rest, reply).map(|verdict| KeyTurn {
                seat: turn.seat,
                round: rounds[usize::from(turn.seat == second)],
                step,
                end_step,
                cost: verdict.cost,
                reason: verdict.reason,
                better: verdict.better,
                better_steps: Vec::new(),
            }));
        }
        for action in rest {
            game.act(turn.seat, action)?;
        }
        progress((100 * number / turns.len()) as u8);
    }
    let step = file.moves.len() as u32 + u32::from(game.outcome().is_none());
    let chance = file.outcome.winner.map_or(0.5, |winner| f32::from(winner == first));
    chances.push(ChancePoint { step, chance });

    let (firsts, seconds) = judged.into_iter().partition(|turn| turn.seat != second);
    let mut turns = Vec::from_iter([firsts, seconds].into_iter().flat_map(most_important));
    turns.sort_by_key(|turn| turn.step);
    Ok(Review { chances, turns })
}

/// Bad luck teaches nothing, so it never takes more than one place from a mistake.
fn most_important(mut turns: Vec<KeyTurn>) -> Vec<KeyTurn> {
    turns.sort_by(|one, other| other.cost.total_cmp(&one.cost));
    let (mut unlucky, mut mistakes): (Vec<_>, Vec<_>) =
        turns.into_iter().partition(|turn| matches!(turn.reason, Reason::BadLuck { .. }));
    mistakes.truncate(TURNS_PER_SEAT - usize::from(!unlucky.is_empty()));
    unlucky.truncate(TURNS_PER_SEAT - mistakes.len());
    mistakes.append(&mut unlucky);
    mistakes
}

/// Draws each better turn as steps of a replay.
pub fn illustrate(file: &ReplayFile, review: &mut Review) -> Result<(), Refusal> {
    let (setup, mut game) = start(file)?;
    let keeper = setup.keeper();
    let turns = turns_of(file)?;
    let actions = turns.iter().flat_map(|turn| turn.actions.iter().map(|it| (turn.seat, it)));
    for (step, (seat, action)) in (0..).zip(actions) {
        if let Some(turn) = review.turns.iter_mut().find(|turn| turn.step == step) {
            let mut other = game.clone();
            for better in &turn.better {
                let told = events_told(&other, keeper);
                let seen = other.act(seat, better)?.seen;
                turn.better_steps.push(step_of(&other, keeper, told, Some(seat), seen));
            }
        }
        game.act(seat, action)?;
    }
    Ok(())
}
