//! Quantum Cat under house rules: random ones to the end, bad ones by name, and what each number does.

#![allow(clippy::unwrap_used)]

mod support;

use serde_json::{Value, json};
use support::BotGame;
use tablee_games::arena::{Matchup, Player, Tally};
use tablee_games::{Detail, Dice, Game, Seed, Setup, replay};
use tablee_protocol::quantum_cat::{CatView, our_tile};
use tablee_protocol::{ErrorCode, Level, Picture, Refusal, ReplayPlayer, Seat};

fn setup(options: Value) -> Result<Setup, Refusal> {
    Setup::named("quantum_cat", options.as_object().unwrap())
}

fn view(game: &Game, viewer: Option<Seat>) -> CatView {
    let Picture::QuantumCat(scene) = game.picture(viewer, usize::MAX) else { unreachable!() };
    scene.view
}

fn ours() -> Vec<Value> {
    (0..9).map(|index| json!(our_tile(index))).collect()
}

fn random_tile(dice: &mut Dice) -> Value {
    let mut mark = |x: usize, y: usize| match (x % 2, y % 2) {
        (0, 0) => '+',
        (1, 1) => ' ',
        _ => *dice.pick(&[' ', ' ', ' ', ' ', ' ', ' ', ' ', '|', 'o', '~']).unwrap(),
    };
    (0..7).map(|y| (0..7).map(|x| mark(x, y)).collect::<String>()).collect()
}

fn random_options(dice: &mut Dice) -> Value {
    let mut paws = [1, 2, 3, 4, 5, 6];
    dice.shuffle(&mut paws);
    let mut maybe = |least: usize, most: usize| {
        Some(least + dice.below(most - least + 1)).filter(|_| !dice.one_in(3))
    };
    let prices = json!({ "dig": maybe(1, 3), "force": maybe(1, 3), "reveal": maybe(1, 9) });
    let (bonus_paw, seen_every) = (maybe(1, 6), maybe(2, 9));
    let tiles = dice.one_in(2).then(|| Vec::from_iter((0..9).map(|_| random_tile(dice))));
    let seat = if dice.one_in(2) { "cat" } else { "mice" };
    json!({
        "schroedinger": dice.one_in(3), "tunnelling": dice.one_in(2), "maze": dice.below(1000),
        "setup": if dice.one_in(2) { "instant" } else { "manual" },
        "handicap": dice.one_in(3).then(|| json!({ "seat": seat, "steps": 1 + dice.below(4) })),
        "house": {
            "paws": paws[..=dice.below(4)], "bonus_paw": bonus_paw, "mice": 2 + dice.below(3),
            "points": 2 + dice.below(4), "cheeses": 3 + dice.below(7), "prices": prices,
            "rotations": !dice.one_in(3), "seen_every": seen_every,
            "quiet_rounds": 5 + dice.below(46), "tiles": tiles,
        },
    })
}

/// Plays in `twin` what the mice have seen of `action`, by another path. False if it cannot.
fn follow(twin: &mut Game, seat: Seat, action: &Value, dice: &mut Dice) -> bool {
    if seat == Seat::Cat && action["type"] == "hide" {
        return twin.act(seat, dice.pick(&twin.legal()).unwrap()).is_ok();
    }
    if seat == Seat::Cat && action["type"] == "move" {
        return true;
    }
    // A sighting tells the twins apart, as the rules mean it to.
    let before = view(twin, None).last_seen.map(|seen| seen.round);
    while action["type"] == "end_turn" && seat == Seat::Cat && !twin.legal().contains(action) {
        twin.act(seat, &twin.legal()[0]).unwrap();
    }
    action["type"] != "reveal"
        && twin.act(seat, action).is_ok()
        && view(twin, None).last_seen.map(|seen| seen.round) == before
}

#[test]
fn random_house_rules_are_played_to_the_end() {
    let (mut played, mut twin_steps) = (0, 0);
    for number in 0..160 {
        let mut dice = Dice::new(Seed::public(number), "house");
        let options = random_options(&mut dice);
        if let Err(refusal) = setup(options.clone()) {
            assert_eq!(refusal.code, ErrorCode::ClosedTile, "{options}");
            continue;
        }
        let mut game = BotGame::start("quantum_cat", options.clone(), number);
        let mut twin = Some(game.game.clone());
        let level = [Level::Easy, Level::Easy, Level::Medium, Level::Hard][number as usize % 4];
        while let Some(seat) = game.game.turn() {
            let mut legal = game.game.legal();
            legal.retain(|action| action["type"] != "undo");
            let by_chance = vec![dice.pick(&legal).expect("a stuck position").clone()];
            // Half of the games are played by chance alone, since a bot expects to start its own turn.
            let plan = if number % 8 < 4 { by_chance } else { game.think(level, &mut dice) };
            for action in plan {
                game.play(std::slice::from_ref(&action));
                twin =
                    twin.and_then(|mut it| follow(&mut it, seat, &action, &mut dice).then_some(it));
            }
            if game.game.turn() == Some(Seat::Mice) {
                let (truth, seen) = (view(&game.game, Some(Seat::Cat)), view(&game.game, None));
                assert!(seen.cloud.unwrap().contains(&truth.cat.unwrap()), "{options}");
                let detail = if dice.one_in(60) { Detail::Aids } else { Detail::Plain };
                let look = |game: &Game| game.detailed_picture(Some(Seat::Mice), 0, detail);
                twin_steps += usize::from(twin.is_some());
                assert!(twin.iter().all(|twin| look(twin) == look(&game.game)), "{options}");
            }
            assert!(game.moves.len() < 20_000, "{options}");
        }
        let mut file = game.file();
        let player =
            |seat| serde_json::from_value::<ReplayPlayer>(json!({ "seat": seat, "name": "" }));
        file.players = [Seat::Cat, Seat::Mice].map(|seat| player(seat).unwrap()).into();
        let file = replay::read(json!(file).to_string().as_bytes()).unwrap();
        assert_eq!(replay::page(file, usize::MAX).unwrap().total as usize, game.moves.len() + 1);
        if number % 32 == 4 {
            game.key_turns();
        }
        played += 1;
    }
    assert!(played > 110 && twin_steps > 1000, "{played} games, {twin_steps} steps of twins");
}

#[test]
fn any_text_is_a_tile_or_is_refused_with_its_place() {
    let letters: Vec<char> = "++++    --||oO~x\n\r\t\u{a0}é\u{0}🐈".chars().collect();
    let mut accepted = 0;
    for number in 0..3000 {
        let mut dice = Dice::new(Seed::public(number), "text");
        let mut text: Vec<char> = our_tile(dice.below(9)).join("\n").chars().collect();
        for _ in 0..=dice.below(if number % 2 == 0 { 1 } else { 60 }) {
            let (at, letter) = (dice.below(text.len()), *dice.pick(&letters).unwrap());
            text.splice(at..at + dice.below(2), Some(letter).filter(|_| !dice.one_in(4)));
            text.resize(text.len().max(1), ' ');
        }
        let (mut tiles, place) = (ours(), dice.below(9));
        tiles[place] = String::from_iter(text).into();
        match setup(json!({ "house": { "tiles": tiles } })) {
            Ok(_) => accepted += 1,
            Err(refusal) => assert_eq!(refusal.subject.unwrap(), format!("house.tiles[{place}]")),
        }
    }
    assert!((100..2900).contains(&accepted), "{accepted}");
}

#[test]
fn a_tile_as_people_save_it_is_the_same_tile() {
    let sloppy = |index| {
        let rows = our_tile(index).map(|row| row.trim_end().to_uppercase());
        json!(format!("\r\n{}\r\n", rows.join("\r\n")))
    };
    let house =
        json!({ "name": "  Our\u{a0} rules\n", "tiles": Vec::from_iter((0..9).map(sloppy)) });
    assert_eq!(
        setup(json!({ "house": house })),
        setup(json!({ "house": { "name": "Our rules" } }))
    );
}

#[test]
fn what_makes_no_game_is_refused_by_name() {
    let mut boxed_in = ours();
    boxed_in[6] = json!(["+ + + +", "", "+ +-+ +", "  | o", "+ +~+ +", "", "+ + + +"]);
    let mut fenced = ours();
    fenced[2] =
        json!(["+-+-+-+", "|     |", "+ + + +", "|     |", "+ + + +", "|     o", "+-+-+-+"]);
    let houses = [
        (json!({ "paws": [] }), "paws"),
        (json!({ "paws": [2, 2] }), "paws"),
        (json!({ "paws": [1, 7] }), "paws"),
        (json!({ "paws": [1, 2, 3, 4, 5] }), "paws"),
        (json!({ "paws": [1, "2"] }), "paws[1]"),
        (json!({ "bonus_paw": 0 }), "bonus_paw"),
        (json!({ "mice": 1 }), "mice"),
        (json!({ "points": 6 }), "points"),
        (json!({ "cheeses": 300 }), "cheeses"),
        (json!({ "cheeses": 2 }), "cheeses"),
        (json!({ "prices": { "force": 0 } }), "prices.force"),
        (json!({ "prices": { "fly": 1 } }), "prices.fly"),
        (json!({ "seen_every": 1 }), "seen_every"),
        (json!({ "quiet_rounds": 51 }), "quiet_rounds"),
        (json!({ "dogs": 1 }), "dogs"),
        (json!({ "name": "x".repeat(41) }), "name"),
        (json!({ "tiles": ours()[..8] }), "tiles"),
        (json!({ "tiles": boxed_in }), "tiles[6]"),
        (json!({ "tiles": fenced }), "tiles[2]"),
    ];
    for (house, field) in houses {
        let refusal = setup(json!({ "house": house })).unwrap_err();
        assert_eq!(refusal.subject.unwrap(), format!("house.{field}"));
    }
    for (options, field) in [
        (json!({ "handicap": { "seat": "mice", "steps": 5 } }), "handicap.steps"),
        (json!({ "handicap": { "seat": "solo", "steps": 1 } }), "handicap.seat"),
        (json!({ "preset": "kitten", "house": {} }), "preset"),
    ] {
        assert_eq!(setup(options).unwrap_err().subject.unwrap(), field);
    }
}

#[test]
fn the_usual_numbers_written_out_are_the_usual_game() {
    let moves = |options| {
        let mut game = BotGame::start("quantum_cat", options, 3);
        game.finish([Level::Medium; 2], &mut Dice::new(Seed::public(3), "bots"));
        game.moves
    };
    assert_eq!(moves(json!({ "house": { "tiles": ours() } })), moves(json!({})));
}

#[test]
fn a_stored_game_keeps_its_numbers_and_a_new_one_cannot_choose_them() {
    let options =
        json!({ "handicap": { "seat": "mice", "steps": 1 }, "in_force": { "cheeses": 3 } });
    let mut stored = setup(options.clone()).unwrap();
    assert_eq!(stored.options["in_force"]["cheeses"], 8);
    stored.options = options.as_object().unwrap().clone();
    let game = Game::start(&stored, 1, tablee_games::Chance::new(Seed::public(0))).unwrap();
    assert_eq!(view(&game, None).house.unwrap().cheeses, 3);
}

#[test]
fn kitten_has_no_power_or_rotation_and_shows_the_cat_every_second_round() {
    let mut game = BotGame::start("quantum_cat", json!({ "preset": "kitten" }), 0);
    let mut dice = Dice::new(Seed::public(0), "bots");
    while game.game.round() < 3 {
        assert!(game.game.legal().iter().all(|action| action["type"] != "rotate"));
        assert_eq!(view(&game.game, None).last_seen, None);
        let pass = json!({ "type": "end_turn" });
        let can_pass = game.game.legal().contains(&pass);
        game.play(&[if can_pass { pass } else { dice.pick(&game.game.legal()).unwrap().clone() }]);
    }
    let (truth, seen) = (view(&game.game, Some(Seat::Cat)), view(&game.game, None));
    assert_eq!((seen.mice.len(), seen.cheeses.len(), seen.powers.len()), (3, 5, 0));
    assert_eq!(seen.cloud.unwrap(), [truth.cat.unwrap()]);
}

#[test]
fn each_step_of_help_wins_more_games() {
    for (seat, parity) in [(Seat::Cat, 0), (Seat::Mice, 1)] {
        let wins = (0..=4).map(|steps| {
            let handicap = (steps > 0).then(|| json!({ "seat": seat, "steps": steps }));
            let setup = setup(json!({ "setup": "instant", "handicap": handicap })).unwrap();
            let players = [Level::Easy, Level::Medium].map(Player::Bot);
            let matchup = Matchup { setup, players, seed: 1 };
            let bouts =
                (0..80).map(|game| matchup.play(2 * game + parity, Default::default).unwrap());
            Tally(bouts.collect()).wins(0, Some(seat)).count
        });
        let wins = Vec::from_iter(wins);
        assert!(wins.is_sorted_by(|fewer, more| fewer < more) && wins[4] >= 36, "{wins:?}");
    }
}
