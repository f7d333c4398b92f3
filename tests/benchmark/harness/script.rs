//! Seeded games worked out beforehand, so that the generator need not read views.

use std::sync::Arc;

use serde_json::{Value, json};
use tablee_games::{Chance, Dice, Game, Options, Seed, Seen, Setup};
use tablee_protocol::{GameKind, LeanFrames, Seat, StateFrame, StateText};

use crate::Fallible;

pub const SEATS: [Seat; 2] = [Seat::Cat, Seat::Mice];
/// The cat hides, then four mice and nine cheeses are placed.
pub const SET_UP_ACTIONS: usize = 14;
const ORDINARY_GAMES: u32 = 32;

pub struct Script {
    /// The base game has no other chance.
    pub maze: u32,
    pub steps: Vec<Step>,
}

pub struct Step {
    /// An index into [`SEATS`].
    pub side: usize,
    pub action: String,
    /// The bytes of Tablée's receipt, and of its frame to the opponent, or 0 if there is none.
    pub sizes: [usize; 2],
    /// The bytes of both, for sockets that do not ask for lean frames.
    pub whole_bytes: usize,
}

pub fn ordinary_games() -> Fallible<Vec<Arc<Script>>> {
    (0..ORDINARY_GAMES).map(|maze| write(maze, play_as_people_do)).collect()
}

/// A game of at least so many actions, all in much the same mix.
pub fn long_game(actions: usize) -> Fallible<Arc<Script>> {
    for maze in 0..100 {
        let mut dawdler = Dawdler::default();
        let script = write(maze, |game, dice| dawdler.play(game, dice))?;
        if script.steps.len() >= actions {
            return Ok(script);
        }
    }
    Err("no game lasted long enough".into())
}

fn write(
    maze: u32,
    mut choose: impl FnMut(&Game, &mut Dice) -> Option<Value>,
) -> Fallible<Arc<Script>> {
    let options = Options::from_iter([("maze".into(), maze.into())]);
    let setup = Setup::new(GameKind::QuantumCat, &options).map_err(|refusal| refusal.message)?;
    let seed = Seed::public(maze.into());
    let mut game = Game::start(&setup, setup.rules_version(), Chance::new(seed))
        .map_err(|refusal| refusal.message)?;
    let mut dice = Dice::new(seed, "script");
    let (mut steps, mut seqs, mut events_told) = (Vec::new(), [0; 2], [0; 2]);
    let (mut lean, mut drafted) = ([0, 1].map(|_| LeanFrames::default()), 0);
    for (side, lean) in lean.iter_mut().enumerate() {
        lean.next(&StateText::new(&frame_of(&game, side, 0, 0)));
    }
    while let Some(seat) = game.turn() {
        let side = usize::from(seat == SEATS[1]);
        let action = choose(&game, &mut dice).ok_or("a script found nothing to play")?;
        let played = game.act(seat, &action).map_err(|refusal| refusal.message)?;
        seqs[side] += 1;
        drafted = if played.seen == Seen::Privately { drafted + 1 } else { 0 };
        let mut whole_bytes = 0;
        let mut tell = |side: usize| {
            let told = game.history_length(Some(SEATS[side]));
            let frame =
                frame_of(&game, side, seqs[side], std::mem::replace(&mut events_told[side], told));
            let state = StateText::new(&StateFrame { drafted, ..frame });
            whole_bytes += state.whole.len();
            lean[side].next(&state).map_or(state.whole.len(), |lean| lean.len())
        };
        let sizes = [tell(side), if played.seen == Seen::Publicly { tell(1 - side) } else { 0 }];
        steps.push(Step { side, action: action.to_string(), sizes, whole_bytes });
    }
    Ok(Arc::new(Script { maze, steps }))
}

fn frame_of(game: &Game, side: usize, seq: u32, events_from: usize) -> StateFrame {
    let seat = Some(SEATS[side]);
    let picture = game.picture(seat, events_from);
    StateFrame {
        seat,
        seq,
        drafted: 0,
        game_number: 1,
        turn: game.turn(),
        outcome: game.outcome(),
        clocks: None,
        picture,
    }
}

/// Eats when it can, often goes for a meal, and otherwise wanders.
fn play_as_people_do(game: &Game, dice: &mut Dice) -> Option<Value> {
    let legal = game.legal();
    any_of(&legal, "eat", dice)
        .or_else(|| dice.one_in(30).then(|| any_of(&legal, "undo", dice))?)
        .or_else(|| dice.one_in(2).then(|| move_to_a_meal(game, &legal))?)
        .or_else(|| wander(&legal, dice))
}

/// Takes back many actions in each turn, and eats a cheese just often enough to avoid a draw.
#[derive(Default)]
struct Dawdler {
    undos_this_turn: usize,
    last_meal_round: u32,
}

impl Dawdler {
    const UNDOS_PER_TURN: usize = 14;
    const ROUNDS_BETWEEN_MEALS: u32 = 14;

    fn play(&mut self, game: &Game, dice: &mut Dice) -> Option<Value> {
        let legal = game.legal();
        let since_meal = game.round() - self.last_meal_round;
        if game.turn() == Some(Seat::Mice) && since_meal >= Self::ROUNDS_BETWEEN_MEALS {
            if let Some(meal) = any_of(&legal, "eat", dice) {
                // No undo for the rest of this turn, so that the meal stands.
                (self.last_meal_round, self.undos_this_turn) = (game.round(), Self::UNDOS_PER_TURN);
                return Some(meal);
            }
            if let Some(approach) = move_to_a_meal(game, &legal) {
                return Some(approach);
            }
        }
        let undo = json!({ "type": "undo" });
        if self.undos_this_turn < Self::UNDOS_PER_TURN && legal.contains(&undo) && dice.one_in(2) {
            self.undos_this_turn += 1;
            return Some(undo);
        }
        let action = wander(&legal, dice)?;
        if action["type"] == "end_turn" {
            if self.undos_this_turn < Self::UNDOS_PER_TURN && legal.contains(&undo) {
                self.undos_this_turn += 1;
                return Some(undo);
            }
            self.undos_this_turn = 0;
        }
        Some(action)
    }
}

/// Spends the turn's points, mostly on moves and sometimes on rotations.
fn wander(legal: &[Value], dice: &mut Dice) -> Option<Value> {
    let favourite = if dice.one_in(5) { "rotate" } else { "move" };
    [favourite, "move", "rotate", "token", "end_turn"]
        .into_iter()
        .find_map(|kind| any_of(legal, kind, dice))
        .or_else(|| dice.pick(legal).cloned())
}

fn move_to_a_meal(game: &Game, legal: &[Value]) -> Option<Value> {
    let seat = game.turn()?;
    let reaches_a_meal = |action: &&Value| {
        let mut after = game.clone();
        after.act(seat, action).is_ok() && after.legal().iter().any(|next| next["type"] == "eat")
    };
    legal.iter().filter(|action| action["type"] == "move").find(reaches_a_meal).cloned()
}

fn any_of(legal: &[Value], kind: &str, dice: &mut Dice) -> Option<Value> {
    let of_kind: Vec<_> = legal.iter().filter(|action| action["type"] == kind).collect();
    dice.pick(&of_kind).map(|&action| action.clone())
}
