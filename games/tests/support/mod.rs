//! Bots' games as replay files, and what the teaching aids come to over many of them.

#![allow(dead_code, reason = "the tests and the benchmark each use a part")]

use serde_json::{Value, json};
use tablee_games::review::review;
use tablee_games::{Chance, Detail, Dice, Game, Seed, Setup};
use tablee_protocol::{KeyTurn, Level, Picture, ReplayFile, ReplayMove, Seat};

#[derive(Clone)]
pub struct BotGame {
    setup: Setup,
    pub game: Game,
    pub moves: Vec<(Seat, Value)>,
    seed: Seed,
}

impl BotGame {
    pub fn start(game: &str, options: Value, number: u64) -> Self {
        let setup = Setup::named(game, options.as_object().expect("an object")).expect("a setup");
        let seed = Seed::public(number);
        let game = Game::start(&setup, 1, Chance::new(seed)).expect("a game");
        Self { setup, game, moves: Vec::new(), seed }
    }

    pub fn seats(&self) -> &'static [Seat] {
        self.setup.seats()
    }

    pub fn play(&mut self, actions: &[Value]) {
        for action in actions {
            let seat = self.game.turn().expect("a game in play");
            self.game.act(seat, action).expect("a legal action");
            self.moves.push((seat, action.clone()));
        }
    }

    pub fn think(&self, level: Level, dice: &mut Dice) -> Vec<Value> {
        self.game.thinker(level).expect("a bot").think(dice, &mut || true)
    }

    /// `levels` go by seat. Gives the winner.
    pub fn finish(&mut self, levels: [Level; 2], dice: &mut Dice) -> Option<Seat> {
        while let Some(seat) = self.game.turn() {
            self.play(&self.think(levels[usize::from(seat == self.seats()[1])], dice));
        }
        self.game.outcome()?.winner
    }

    /// The same game as it stood after so many actions.
    pub fn at(&self, step: u32) -> Self {
        let game = Game::start(&self.setup, 1, Chance::new(self.seed)).expect("a game");
        let mut earlier = Self { game, moves: Vec::new(), ..self.clone() };
        earlier.play(&self.actions(0, step));
        earlier
    }

    pub fn actions(&self, from: u32, to: u32) -> Vec<Value> {
        self.moves[from as usize..to as usize].iter().map(|(_, action)| action.clone()).collect()
    }

    pub fn file(&self) -> ReplayFile {
        let moves = self.moves.iter().map(|(seat, action)| ReplayMove {
            seat: Some(*seat),
            action: serde_json::value::to_raw_value(action).expect("JSON"),
        });
        ReplayFile {
            format: ReplayFile::FORMAT.into(),
            version: ReplayFile::VERSION,
            game: self.setup.game,
            rules: 1,
            options: self.setup.options.clone(),
            players: Vec::new(),
            draws: self.game.chance().draws(),
            moves: moves.collect(),
            taken_up_at: None,
            outcome: self.game.outcome().expect("a finished game"),
        }
    }

    pub fn key_turns(&self) -> Vec<KeyTurn> {
        review(&self.file(), &mut |_| {}).expect("a review").turns
    }
}

/// One mouse's cell at the end of one turn.
pub struct Exposure {
    pub risk: f64,
    pub in_danger: bool,
    pub eaten: bool,
}

/// Every mouse-turn of a game of these mice against the hard cat.
pub fn exposures(number: u64, mice: Level) -> Vec<Exposure> {
    let view = |game: &Game, detail| match game.detailed_picture(None, usize::MAX, detail) {
        Picture::QuantumCat(scene) => scene.view,
        _ => unreachable!(),
    };
    let mut played = BotGame::start("quantum_cat", json!({}), number);
    let mut dice = Dice::new(Seed::public(number), "bots");
    let mut exposures = Vec::new();
    while let Some(seat) = played.game.turn() {
        if seat == Seat::Mice || played.game.round() < 2 {
            played
                .play(&played.think(if seat == Seat::Cat { Level::Hard } else { mice }, &mut dice));
            continue;
        }
        let before = view(&played.game, Detail::Aids);
        played.play(&played.think(Level::Hard, &mut dice));
        let eaten = view(&played.game, Detail::Plain).eaten_mice;
        exposures.extend(before.mice.iter().map(|mouse| {
            Exposure {
                risk: before
                    .risk
                    .iter()
                    .find_map(|risk| risk.get(&mouse.cell))
                    .map_or(0.0, |&risk| risk.into()),
                in_danger: before.danger.iter().any(|cells| cells.contains(&mouse.cell)),
                eaten: eaten.contains(&mouse.mouse),
            }
        }));
    }
    exposures
}

/// The risk's squared error, over that of the best single figure for the cells in danger.
pub fn error_ratio(exposures: &[Exposure]) -> f64 {
    let in_danger = exposures.iter().filter(|it| it.in_danger);
    let rate = in_danger.clone().filter(|it| it.eaten).count() as f64 / in_danger.count() as f64;
    let error = |guess: &dyn Fn(&Exposure) -> f64| -> f64 {
        exposures.iter().map(|it| (guess(it) - f64::from(it.eaten)).powi(2)).sum()
    };
    error(&|it| it.risk) / error(&|it| if it.in_danger { rate } else { 0.0 })
}

/// The bounds of the page's grades.
pub const GRADES: [f64; 5] = [0.0, 0.05, 0.2, 0.45, 1.1];

/// For each grade: how many mouse-turns, their mean risk, and the share that were eaten.
pub fn calibration(exposures: &[Exposure]) -> Vec<(usize, f64, f64)> {
    let grades = GRADES.windows(2).map(|bounds| {
        let within = exposures.iter().filter(|it| (bounds[0]..bounds[1]).contains(&it.risk));
        let count = within.clone().count();
        let risk: f64 = within.clone().map(|it| it.risk).sum();
        (count, risk / count as f64, within.filter(|it| it.eaten).count() as f64 / count as f64)
    });
    grades.collect()
}

/// Plays a game of medium bots, takes the turn that the review faults most for `seat`, and plays on
/// from it as played and as advised. Says whether `seat` then won each.
pub fn wins_with_advice(game: &str, number: u64, seat: Seat) -> Option<[bool; 2]> {
    let levels = [Level::Medium; 2];
    let mut played = BotGame::start(game, json!({}), number);
    played.finish(levels, &mut Dice::new(Seed::public(number), "bots"));
    let faulted = played.key_turns().into_iter();
    let faulted = faulted.filter(|turn| turn.seat == seat && !turn.better.is_empty());
    let turn = faulted.max_by(|one, other| one.cost.total_cmp(&other.cost))?;
    Some([played.actions(turn.step, turn.end_step), turn.better].map(|actions| {
        let mut again = played.at(turn.step);
        again.play(&actions);
        again.finish(levels, &mut Dice::new(Seed::public(number), "again")) == Some(seat)
    }))
}

/// Each chance that the review's graph gives the first seat and the second, and whether it then won.
pub fn forecasts(game: &str, number: u64, levels: [Level; 2]) -> [Vec<(f64, f64)>; 2] {
    let mut played = BotGame::start(game, json!({}), number);
    let winner = played.finish(levels, &mut Dice::new(Seed::public(number), "bots"));
    let mut chances = review(&played.file(), &mut |_| {}).expect("a review").chances;
    chances.pop();
    [0, 1].map(|side| {
        let won = winner.map_or(0.5, |winner| f64::from(winner == played.seats()[side]));
        chances.iter().map(|point| ([point.chance, point.second][side].into(), won)).collect()
    })
}

/// For each fifth of the scale: how many forecasts, their mean, and the share that came true.
pub fn reliability(forecasts: &[(f64, f64)]) -> [(usize, f64, f64); 5] {
    std::array::from_fn(|fifth| {
        let within = forecasts.iter().filter(|(said, _)| ((said * 5.0) as usize).min(4) == fifth);
        let count = within.clone().count();
        let (said, won) = within.fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        (count, said / count as f64, won / count as f64)
    })
}
