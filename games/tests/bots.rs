//! The bots: how strong they are, what they may do, and what they cannot know.

#![allow(clippy::unwrap_used)]

#[path = "twins/script.rs"]
mod script;

use std::collections::BTreeSet;
use std::time::Duration;

use serde_json::{Value, json};
use tablee_games::arena::{Bout, Matchup, Player, Share, Tally};
use tablee_games::{Chance, Dice, Game, Seed, Setup};
use tablee_protocol::Level::{self, Easy, Hard, Medium};
use tablee_protocol::quantum_cat::{CatEvent, CatPhase, CatView};
use tablee_protocol::{Picture, Seat};

const LEVELS: [Level; 3] = [Easy, Medium, Hard];

fn setup(game: &str, options: &Value) -> Setup {
    Setup::named(game, options.as_object().unwrap()).unwrap()
}

fn start(options: &Value, seed: Seed) -> Game {
    Game::start(&setup("quantum_cat", options), 1, Chance::new(seed)).unwrap()
}

fn dice(number: u64) -> Dice {
    Dice::new(Seed::public(number), "bot")
}

fn think(game: &Game, level: Level, dice: &mut Dice) -> Vec<Value> {
    game.thinker(level).unwrap().think(dice, &mut || true)
}

fn play(game: &mut Game, actions: &[Value]) {
    assert!(!actions.is_empty());
    let seat = game.turn().unwrap();
    for action in actions {
        assert!(game.act(seat, action).is_ok(), "{action} among {actions:?}");
    }
}

fn seen_by(game: &Game, seat: Seat) -> (CatView, Vec<CatEvent>) {
    let Picture::QuantumCat(scene) = game.picture(Some(seat), 0) else { unreachable!() };
    (scene.view, scene.events)
}

/// Each mix of the variants, with the cloud on and off.
fn options(number: u64) -> Value {
    json!({ "schroedinger": number & 1 > 0, "tunnelling": number & 2 > 0, "cloud": number & 4 > 0 })
}

fn assert_each_level_beats_the_one_below(game: &str, games: u32) {
    let ladder = [Player::Random, Player::Bot(Easy), Player::Bot(Medium), Player::Bot(Hard)];
    for rung in ladder.windows(2) {
        let players = [rung[1], rung[0]];
        let matchup = Matchup { setup: setup(game, &json!({})), players, seed: 1 };
        let bouts = (0..games).map(|number| matchup.play(number, || Duration::ZERO).unwrap());
        let wins = Tally(bouts.collect()).wins(0, None);
        assert!(wins.interval().unwrap()[0] > 0.5, "{players:?}: {wins:?}");
    }
}

#[test]
fn in_quantum_cat_each_level_beats_the_one_below() {
    assert_each_level_beats_the_one_below("quantum_cat", 60);
}

#[test]
fn in_the_duel_each_level_beats_the_one_below() {
    assert_each_level_beats_the_one_below("boucles_duel", 16);
}

#[test]
fn a_bot_plays_legally_from_wherever_a_turn_was_left_even_with_no_time() {
    for number in 0..48 {
        let (mut game, mut dice) = (start(&options(number), Seed::public(number)), dice(number));
        while game.turn().is_some() {
            let (level, has_time) = (LEVELS[number as usize % 3], !dice.one_in(4));
            let mut actions = game.thinker(level).unwrap().think(&mut dice, &mut || has_time);
            play(&mut game.clone(), &actions);
            // A restart cuts a plan short, and a person may have begun the turn, undos and all.
            actions.truncate(1 + dice.below(actions.len()));
            if dice.one_in(3) {
                actions = vec![dice.pick(&game.legal()).unwrap().clone()];
            }
            play(&mut game, &actions);
        }
    }
}

#[test]
fn a_bot_plans_its_whole_turn_unless_it_has_something_to_learn() {
    for number in 0..24 {
        let (mut game, mut dice) = (start(&options(number), Seed::public(number)), dice(number));
        while let Some(seat) = game.turn() {
            let (in_play, level) = (game.round() > 0, LEVELS[number as usize % 3]);
            let actions = think(&game, level, &mut dice);
            play(&mut game, &actions);
            let learns = |action: &Value| action["type"] == "reveal" || action["type"] == "free";
            let (last, earlier) = actions.split_last().unwrap();
            assert!(!earlier.iter().any(learns), "{actions:?}");
            assert!(!in_play || learns(last) == (game.turn() == Some(seat)), "{actions:?}");
        }
    }
}

#[test]
fn every_level_rotates_and_uses_the_powers_the_box_and_the_tunnels() {
    let wanted = [
        "Cat rotate",
        "Cat tunnel",
        "Mice rotate",
        "Mice dig",
        "Mice force",
        "Mice reveal",
        "Mice free",
    ];
    for level in LEVELS {
        let mut unused = BTreeSet::from(wanted);
        for number in 0..200 {
            let (mut game, mut dice) = (start(&options(3), Seed::public(number)), dice(number));
            while let Some(seat) = game.turn().filter(|_| !unused.is_empty()) {
                for action in think(&game, level, &mut dice) {
                    let kind = action["type"].as_str().unwrap();
                    let tunnels = seat == Seat::Cat && is_through_a_barrier(&game, &action);
                    unused.remove(&*format!("{seat:?} {}", if tunnels { "tunnel" } else { kind }));
                    play(&mut game, &[action]);
                }
            }
        }
        assert!(unused.is_empty(), "{level:?} never used {unused:?}");
    }
}

/// Only a barrier makes a path dearer than its steps.
fn is_through_a_barrier(game: &Game, action: &Value) -> bool {
    let mut after = game.clone();
    play(&mut after, std::slice::from_ref(action));
    let ((before, _), (after, events)) = (seen_by(game, Seat::Cat), seen_by(&after, Seat::Cat));
    let Some(CatEvent::CatMoved { path }) = events.last() else { return false };
    usize::from(before.points.unwrap() - after.points.unwrap()) > path.len() - 1
}

#[test]
fn in_twin_games_the_mice_play_the_same_moves() {
    let mut with_cats_apart = 0;
    for number in 0..24 {
        let twins = script::twins(number);
        let mut games = twins.seeds.map(|seed| start(&twins.options, seed));
        for step in twins.steps.iter().take(120) {
            if step.seat == Seat::Mice {
                let level = LEVELS[number as usize % 3];
                let [one, other] = games.each_ref().map(|it| think(it, level, &mut dice(number)));
                assert_eq!(one, other, "twins {number}");
                let [one, other] = games.each_ref().map(|game| seen_by(game, Seat::Cat).0.cat);
                with_cats_apart += usize::from(one != other);
            }
            for (game, actions) in games.iter_mut().zip(&step.actions) {
                play(game, &Vec::from_iter(actions.iter().map(|action| json!(action))));
            }
        }
    }
    assert!(with_cats_apart > 500, "{with_cats_apart}");
}

#[test]
fn other_dice_give_other_hiding_places() {
    let game = start(&json!({}), Seed::public(1));
    for level in LEVELS {
        let places = (0..100).map(|number| think(&game, level, &mut dice(number))[0].to_string());
        assert_eq!(BTreeSet::from_iter(places).len(), 9, "{level:?}");
    }
}

#[test]
fn other_dice_give_other_paths_from_the_same_place() {
    for level in LEVELS {
        let (mut quiet_turns, mut varied) = (0, 0);
        for number in 0..4 {
            let (mut game, mut own) = (start(&json!({}), Seed::public(number)), dice(number));
            while game.turn().is_some() {
                let actions = think(&game, level, &mut own);
                let is_cat_turn = seen_by(&game, Seat::Cat).0.phase == CatPhase::CatTurn;
                if is_cat_turn && actions.last().unwrap()["type"] != "eat" {
                    let ends = (0..8).map(|other| {
                        let mut game = game.clone();
                        let actions = think(&game, level, &mut dice(other));
                        play(&mut game, &actions);
                        seen_by(&game, Seat::Cat).0.cat
                    });
                    quiet_turns += 1;
                    varied += usize::from(BTreeSet::from_iter(ends).len() > 1);
                }
                play(&mut game, &actions);
            }
        }
        assert!(varied * 2 > quiet_turns, "{level:?}: {varied} of {quiet_turns}");
    }
}

#[test]
fn intervals_are_wilsons() {
    let in_thousandths = |count, of| {
        Share { count, of }.interval().map(|bounds| bounds.map(|end| (end * 1e3).round() as u32))
    };
    assert_eq!(in_thousandths(50, 100), Some([404, 596]));
    assert_eq!(in_thousandths(0, 10), Some([0, 278]));
    assert_eq!(in_thousandths(0, 0), None);
}

#[test]
fn a_draw_counts_against_both_players_and_for_neither_seat() {
    let bout = |seats, winner, rounds: u32| {
        let turns = [vec![Duration::from_secs(rounds.into())], Vec::new()];
        Bout { seats, winner, rounds, turns }
    };
    let (as_cat, as_mice) = ([Seat::Cat, Seat::Mice], [Seat::Mice, Seat::Cat]);
    let tally = Tally(vec![
        bout(as_cat, Some(0), 12),
        bout(as_mice, Some(1), 7),
        bout(as_cat, None, 28),
        bout(as_mice, Some(0), 9),
    ]);
    assert_eq!(tally.wins(0, None), Share { count: 2, of: 4 });
    assert_eq!(tally.wins(1, Some(Seat::Mice)), Share { count: 0, of: 2 });
    assert_eq!(tally.seat_wins(Seat::Cat), Share { count: 2, of: 3 });
    assert_eq!(tally.draws(), Share { count: 1, of: 4 });
    assert_eq!(tally.median_rounds(), Some(10.5));
    assert_eq!(tally.thinking(0), Some([14, 28].map(Duration::from_secs)));
}
