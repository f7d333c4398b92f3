//! Reviews a finished game for two: each side's chances, and the turns that mattered most.
//!
//! The same game always gets the same review, since the work is bounded by counts and not by time.

use serde_json::Value;
use tablee_protocol::{ChancePoint, ErrorCode, KeyTurn, Refusal, ReplayFile, Review, Seat};

use crate::replay::{events_told, step_of};
use crate::{Chance, Game, Setup, Verdict};

const TURNS_PER_SEAT: usize = 3;
/// A sound turn is marked if its player's chance then falls this far.
const LEAST_SETBACK: f32 = 0.08;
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

/// A turn of the game proper, with its verdict.
struct Judged {
    seat: Seat,
    round: u32,
    step: u32,
    end_step: u32,
    verdict: Verdict<Value>,
}

fn judge_turns(file: &ReplayFile, progress: &mut dyn FnMut(u8)) -> Result<Vec<Judged>, Refusal> {
    let (setup, mut game) = start(file)?;
    let &[_, second] = setup.seats() else { return Err(ErrorCode::NotFound.into()) };
    let turns = turns_of(file)?;
    let (mut judged, mut rounds) = (Vec::new(), [0; 2]);
    for (number, turn) in turns.iter().enumerate() {
        // The cat's last placement of a cheese runs on into its first turn.
        let mut rest = &turn.actions[..];
        while let (true, [action, later @ ..]) = (game.is_being_set_up(), rest) {
            game.act(turn.seat, action)?;
            rest = later;
        }
        let end_step = (turn.step + turn.actions.len()) as u32;
        let round = &mut rounds[usize::from(turn.seat == second)];
        *round += u32::from(!rest.is_empty());
        let was_copied = file.taken_up_at.is_some_and(|step| end_step <= step);
        if !was_copied && turns.len() - number <= TURNS_JUDGED {
            let reply = turns.get(number + 1).map_or(&[][..], |next| &next.actions);
            judged.extend(game.judge(rest, reply).map(|verdict| Judged {
                seat: turn.seat,
                round: *round,
                step: end_step - rest.len() as u32,
                end_step,
                verdict,
            }));
        }
        for action in rest {
            game.act(turn.seat, action)?;
        }
        progress((100 * number / turns.len()) as u8);
    }
    Ok(judged)
}

/// `progress` hears the percentage that is done. `better_steps` is left to [`illustrate`].
pub fn review(file: &ReplayFile, progress: &mut dyn FnMut(u8)) -> Result<Review, Refusal> {
    let judged = judge_turns(file, progress)?;
    let first = start(file)?.0.seats()[0];
    let chances = chances(file, &judged, first);
    let (mut firsts, mut seconds) = (Vec::new(), Vec::new());
    for (number, turn) in judged.into_iter().enumerate() {
        let is_first = turn.seat == first;
        let after_the_reply = chances.get(number + 2).or(chances.last());
        let later = after_the_reply.map(|point| if is_first { point.chance } else { point.second });
        let setback = later.map_or(0.0, |later| turn.verdict.played - later);
        if is_first { &mut firsts } else { &mut seconds }.extend(key_turn(turn, setback));
    }
    let mut turns = Vec::from_iter([firsts, seconds].into_iter().flat_map(most_important));
    turns.sort_by_key(|turn| turn.step);
    Ok(Review { chances, turns })
}

/// The lines are made of the verdicts, so each falls by just what a marked turn is said to cost.
fn chances(file: &ReplayFile, judged: &[Judged], first: Seat) -> Vec<ChancePoint> {
    let point = |step, [chance, second]: [f32; 2]| ChancePoint { step, chance, second };
    let mut now = judged.first().map_or([0.5; 2], |turn| [1.0 - turn.verdict.best; 2]);
    let mut points = Vec::new();
    for turn in judged {
        let mover = usize::from(turn.seat != first);
        now[mover] = turn.verdict.best;
        points.push(point(turn.step, now));
        now[mover] = turn.verdict.played;
    }
    // A resignation or a time-out is a step of its own, and no turn's doing.
    let was_stopped = file.outcome.reason.is_outside_the_rules();
    if !was_stopped {
        let won = file.outcome.winner.map_or(0.5, |winner| f32::from(winner == first));
        now = [won, 1.0 - won];
    }
    points.push(point(file.moves.len() as u32 + u32::from(was_stopped), now));
    points
}

/// A mistake or a setback, with the steepest fall that it brought.
fn key_turn(turn: Judged, setback: f32) -> Option<(f32, KeyTurn)> {
    let Judged { seat, round, step, end_step, verdict } = turn;
    let Verdict { best, played, reason, better } = verdict;
    let is_sound = better.is_empty();
    let cost = if is_sound { setback } else { best - played };
    let key_turn =
        KeyTurn { seat, round, step, end_step, cost, reason, better, better_steps: Vec::new() };
    (!is_sound || setback >= LEAST_SETBACK).then_some((cost.max(setback), key_turn))
}

/// The steepest falls. A sound turn teaches nothing, so only one is kept.
fn most_important(mut turns: Vec<(f32, KeyTurn)>) -> Vec<KeyTurn> {
    turns.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut has_a_sound_one = false;
    turns.retain(|(_, turn)| {
        !turn.better.is_empty() || !std::mem::replace(&mut has_a_sound_one, true)
    });
    turns.into_iter().take(TURNS_PER_SEAT).map(|(_, turn)| turn).collect()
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
