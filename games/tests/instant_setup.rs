//! Quantum Cat's instant set-up, through the calls that a room and a replay make.

#![allow(clippy::unwrap_used)]

use std::collections::HashSet;

use serde_json::{Value, json};
use tablee_games::{Chance, Dice, Game, Seed, Setup, replay};
use tablee_protocol::{ErrorCode, Level, Refusal, Seat};

fn setup(options: Value) -> Result<Setup, Refusal> {
    Setup::named("quantum_cat", options.as_object().unwrap())
}

fn hidden(options: Value, seed: u64) -> Game {
    let chance = Chance::new(Seed::public(seed));
    let mut game = Game::start(&setup(options).unwrap(), 1, chance).unwrap();
    game.act(Seat::Cat, &json!({ "type": "hide", "cell": "d4" })).unwrap();
    game
}

fn seen(game: &Game) -> Value {
    json!(game.picture(None, 0))
}

#[test]
fn the_option_is_written_only_when_it_was_given() {
    let released =
        json!({ "maze": null, "schroedinger": false, "tunnelling": false, "cloud": true });
    for unset in [json!({}), json!({ "setup": null })] {
        assert_eq!(json!(setup(unset).unwrap().options), released);
    }
    assert_eq!(setup(json!({ "setup": "manual" })).unwrap().options["setup"], "manual");
    assert_eq!(seen(&hidden(json!({ "setup": "manual" }), 0)), seen(&hidden(json!({}), 0)));
    for bad in [json!("quick"), json!(true)] {
        let refusal = Refusal::about(ErrorCode::BadOption, "setup");
        assert_eq!(setup(json!({ "setup": bad })), Err(refusal));
    }
}

#[test]
fn every_layout_is_one_that_the_players_could_have_made() {
    let mut layouts = HashSet::new();
    for seed in 0..300 {
        let mut options = json!({ "maze": seed, "schroedinger": seed % 2 == 0 });
        let mut by_hand = hidden(options.clone(), seed);
        options["setup"] = json!("instant");
        let instant = seen(&hidden(options, seed));
        for event in instant["events"].as_array().unwrap() {
            let kind = match event["type"].as_str().unwrap() {
                "mouse_placed" => "place_mouse",
                "cheese_placed" => "place_cheese",
                _ => continue,
            };
            let placement = json!({ "type": kind, "cell": event["cell"] });
            by_hand.act(by_hand.turn().unwrap(), &placement).unwrap();
        }
        assert_eq!(instant["view"]["phase"], "cat_turn");
        assert_eq!(instant, seen(&by_hand));
        layouts.insert(instant["events"].to_string());
    }
    assert_eq!(layouts.len(), 300, "each maze has a layout of its own");
}

#[test]
fn a_maze_keeps_the_layout_that_stored_games_rely_on() {
    for seed in 0..2 {
        let shown = seen(&hidden(json!({ "maze": 7, "setup": "instant" }), seed));
        let events = shown["events"].as_array().unwrap();
        let cells: Vec<_> = events.iter().filter_map(|event| event["cell"].as_str()).collect();
        assert_eq!(cells.join(" "), "b3 i3 b7 g7 a1 g1 f2 b5 g5 f6 a9 f9 i9");
    }
}

#[test]
fn a_game_between_bots_replays_from_its_file() {
    let options = json!({ "setup": "instant" });
    let mut game = hidden(options.clone(), 5);
    let mut moves = vec![json!({ "seat": "cat", "action": { "type": "hide", "cell": "d4" } })];
    let mut dice = Dice::new(Seed::public(5), "player");
    while let Some(seat) = game.turn() {
        for action in game.thinker(Level::Easy).unwrap().think(&mut dice, &mut || true) {
            game.act(seat, &action).unwrap();
            moves.push(json!({ "seat": seat, "action": action }));
        }
    }
    let mut file = json!({
        "format": "tablee-replay", "version": 1, "game": "quantum_cat", "rules": 1,
        "options": options, "draws": game.chance().draws(),
        "players": [{ "seat": "cat", "name": "Cat" }, { "seat": "mice", "name": "Mice" }],
        "moves": moves, "outcome": game.outcome(),
    });
    let last_page =
        |file: &Value| replay::page(replay::read(file.to_string().as_bytes())?, moves.len());
    let mut view = json!(last_page(&file).unwrap().steps[0].public)["view"].take();
    // A replay draws these two as well.
    view.as_object_mut().unwrap().retain(|field, _| field != "spread" && field != "hindsight");
    assert_eq!(view, seen(&game)["view"]);

    // Without the option, the same moves mean a set-up by hand, where they are illegal.
    file["options"] = json!({});
    assert_eq!(last_page(&file).unwrap_err().code, ErrorCode::DamagedReplay);
}
