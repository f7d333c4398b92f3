//! Measures the aids that teach: the risk, the review, the ladder and Shunt's target.
//!
//! `cargo run --release -p tablee-games --example teaching_benchmark [risk|review|graph|ladder|target]`

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::{Duration, Instant};

use serde_json::json;
use support::{
    BotGame, calibration, error_ratio, exposures, forecasts, reliability, wins_with_advice,
};
use tablee_games::{Detail, Dice, Seed, Setup};
use tablee_protocol::{Level, Seat};

/// The risk and the graph were fitted on games below this number.
const FIRST_GAME: u64 = 20_000;

fn timed(runs: u64, mut work: impl FnMut(u64) -> Duration) -> String {
    let mut times = Vec::from_iter((0..runs).map(|run| work(FIRST_GAME + run)));
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    format!("p50 {:.1?}, p99 {:.1?}, longest {:.1?}", at(50), at(99), at(100))
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let began = Instant::now();
    std::hint::black_box(work());
    began.elapsed()
}

fn risk() {
    for mice in [Level::Easy, Level::Medium, Level::Hard] {
        let all = Vec::from_iter((0..300).flat_map(|game| exposures(FIRST_GAME + game, mice)));
        println!("{mice:?} mice, {} mouse-turns: error ratio {:.3}", all.len(), error_ratio(&all));
        for (count, said, eaten) in calibration(&all) {
            println!("  {count:6} at a mean risk of {said:.3}, eaten {eaten:.3}");
        }
    }
    let times = timed(300, |number| {
        let mut played = BotGame::start("quantum_cat", json!({}), number);
        played.finish([Level::Medium; 2], &mut Dice::new(Seed::public(number), "bots"));
        let halfway = played.at(played.moves.len() as u32 / 2);
        time(|| halfway.game.detailed_picture(None, 0, Detail::Aids))
    });
    println!("a picture with odds, halfway through a game: {times}");
}

fn review() {
    let cat = [Seat::Cat, Seat::Mice].map(|seat| ("quantum_cat", seat));
    let duel = [Seat::First, Seat::Second].map(|seat| ("boucles_duel", seat));
    for (game, seat) in cat.into_iter().chain(duel) {
        let results = (FIRST_GAME..).filter_map(|number| wins_with_advice(game, number, seat));
        let results = Vec::from_iter(results.take(400));
        let wins = [0, 1].map(|which| results.iter().filter(|wins| wins[which]).count());
        println!("{seat:?}, of 400: {} wins as played, {} as advised", wins[0], wins[1]);
    }
    for game in ["quantum_cat", "boucles_duel"] {
        let times = timed(100, |number| {
            let mut played = BotGame::start(game, json!({}), number);
            played.finish([Level::Medium; 2], &mut Dice::new(Seed::public(number), "bots"));
            time(|| played.key_turns())
        });
        println!("a review of {game}: {times}");
    }
}

fn graph() {
    for game in ["quantum_cat", "boucles_duel"] {
        let level = |number| [Level::Easy, Level::Medium, Level::Hard][number as usize % 3];
        let play = |number| forecasts(game, FIRST_GAME + number, [level(number); 2]);
        let games = Vec::from_iter((0..450).map(play));
        for side in 0..2 {
            println!("{game}, seat {}:", side + 1);
            let all = Vec::from_iter(games.iter().flat_map(|game| game[side].clone()));
            for (count, said, won) in reliability(&all) {
                println!("  {count:6} at a mean chance of {said:.2}, won {won:.2}");
            }
        }
    }
}

fn ladder() {
    for par in 1..=4 {
        let options = json!({ "board": "random", "par": par });
        let deal = |number| time(|| BotGame::start("boucles", options.clone(), number));
        println!("a board of par {par}: {}", timed(1000, deal));
    }
}

fn target() {
    let setup = Setup::named("shunt", &Default::default()).expect("a setup");
    let mut paces = Vec::new();
    let times = timed(200, |day| {
        time(|| paces.extend(setup.robot_game(Seed::public(day), "Bot").map(|game| game.pace)))
    });
    let mut scores = Vec::from_iter(paces.iter().filter_map(|pace| pace.last().copied()));
    scores.sort_unstable();
    let lasted = paces.iter().filter(|pace| pace.len() == 100).count();
    println!("Shunt's bot lasts 100 actions in {lasted} yards of 200: {times}");
    println!("  its scores: least {}, median {}, most {}", scores[0], scores[100], scores[199]);
}

fn main() {
    let wanted = std::env::args().nth(1);
    let parts: [(&str, fn()); 5] = [
        ("risk", risk),
        ("review", review),
        ("graph", graph),
        ("ladder", ladder),
        ("target", target),
    ];
    for (name, part) in parts {
        if wanted.as_deref().is_none_or(|wanted| wanted == name) {
            part();
        }
    }
}
