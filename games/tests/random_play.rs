//! The suite that every game is put through: seeded random play, checked at each step.

#![allow(clippy::unwrap_used)]

mod golden;

use std::collections::HashSet;

use serde_json::{Value, json};
use tablee_games::{Chance, Dice, Game, Seed, Seen, Setup, Viewer};
use tablee_protocol::GameKind;
use tablee_protocol::boucles::Square;

struct Suite {
    /// Of its recorded games.
    name: String,
    game: GameKind,
    options: Value,
    games: u64,
    /// Every game ends within so many actions.
    longest: usize,
    /// Legal and never listed. Random play need not end such a game, so it is stopped.
    always_legal: Vec<Value>,
}

fn pictures(game: &Game, viewers: &[Viewer]) -> Vec<Value> {
    viewers.iter().map(|&viewer| json!(game.picture(viewer, 0))).collect()
}

impl Suite {
    fn of(game: GameKind, options: Value) -> Self {
        Self {
            name: game.name(),
            game,
            options,
            games: 25,
            longest: 20_000,
            always_legal: Vec::new(),
        }
    }

    fn run(&self) {
        let setup = Setup::new(self.game, self.options.as_object().unwrap()).unwrap();
        // Actions that were legal at some point are the likeliest to be accepted by mistake.
        let mut known = vec![json!(null), json!({ "type": "fly" }), json!({ "type": "move" })];
        let mut seen = HashSet::new();
        for seed in 0..self.games {
            let start = |chance| Game::start(&setup, setup.rules_version(), chance).unwrap();
            let mut game = start(Chance::new(Seed::public(seed)));
            let mut dice = Dice::new(Seed::public(seed), "player");
            let mut log = Vec::new();
            while let Some(seat) = game.turn() {
                if log.len() == self.longest {
                    assert!(!self.always_legal.is_empty(), "game {seed} does not end");
                    break;
                }
                let legal = [game.legal(), self.always_legal.clone()].concat();
                known
                    .extend(legal.iter().filter(|action| seen.insert(action.to_string())).cloned());
                let action = choose(&legal, &mut dice);
                // Checking every step would leave time for few games.
                if dice.one_in(12) {
                    let unlisted = (0..30).map(|_| dice.pick(&known).unwrap());
                    let unlisted: Vec<_> =
                        unlisted.filter(|action| !legal.contains(action)).collect();
                    check_step(&setup, &game, &unlisted, &action);
                }
                log.push((seat, game.act(seat, &action).unwrap().action));
                assert_eq!(game.turn().is_none(), game.outcome().is_some());
            }
            assert_eq!(game.legal().is_empty(), game.turn().is_none());
            if seed == 0 {
                golden::check_every_version(&self.name, &setup, Seed::public(seed), &log, &game);
            }
            for chance in
                [Chance::new(Seed::public(seed)), Chance::repeating(game.chance().draws())]
            {
                let mut replayed = start(chance);
                log.iter().for_each(|(seat, action)| drop(replayed.act(*seat, action).unwrap()));
                assert_eq!(
                    pictures(&replayed, &viewers(&setup)),
                    pictures(&game, &viewers(&setup))
                );
            }
        }
    }
}

fn viewers(setup: &Setup) -> Vec<Viewer> {
    setup.seats().iter().copied().map(Some).chain([None]).collect()
}

/// Picks a type of action first, so that the rare ones are played too.
fn choose(legal: &[Value], dice: &mut Dice) -> Value {
    let mut kinds: Vec<_> = legal.iter().map(|action| &action["type"]).collect();
    kinds.dedup();
    let kind = *dice.pick(&kinds).expect("the mover always has an action");
    let kind = if dice.one_in(2) { kind } else { &dice.pick(legal).unwrap()["type"] };
    let of_kind: Vec<_> = legal.iter().filter(|action| action["type"] == *kind).collect();
    (*dice.pick(&of_kind).unwrap()).clone()
}

fn check_step(setup: &Setup, game: &Game, unlisted: &[&Value], action: &Value) {
    let (seat, viewers) = (game.turn().unwrap(), viewers(setup));
    let before = pictures(game, &viewers);
    for listed in game.legal() {
        assert!(game.clone().act(seat, &listed).is_ok(), "{listed} is listed and refused");
    }

    let mut game = game.clone();
    for action in unlisted {
        assert!(game.act(seat, action).is_err(), "{action} is unlisted and accepted");
    }
    for &other in setup.seats().iter().filter(|&&other| other != seat) {
        assert!(game.act(other, action).is_err());
    }
    assert_eq!(pictures(&game, &viewers), before, "a refusal changed the game");

    let seen = game.act(seat, action).unwrap().seen;
    for ((&viewer, before), after) in viewers.iter().zip(before).zip(pictures(&game, &viewers)) {
        let is_mover = viewer == Some(seat);
        assert_eq!(before["legal"] != json!([]), is_mover);
        if !is_mover {
            assert_eq!(before != after, seen == Seen::Publicly, "{action} as seen by {viewer:?}");
        }
        let [before, after] =
            [&before, &after].map(|picture| picture["events"].as_array().unwrap());
        assert!(before.starts_with(after) || after.starts_with(before), "{action} rewrote history");
    }
}

fn solitaire() -> Suite {
    let cells = || Square::all().map(|cell| json!(cell));
    let swaps =
        cells().zip(cells().skip(7)).map(|(a, b)| json!({ "type": "swap", "a": a, "b": b }));
    let turns = cells().map(|cell| json!({ "type": "rotate", "cell": cell, "turns": 1 }));
    let always_legal = swaps.chain(turns).collect();
    let suite = Suite::of(GameKind::Boucles, json!({ "board": "random" }));
    Suite { longest: 150, always_legal, ..suite }
}

#[test]
fn every_game() {
    for &game in GameKind::ALL {
        let usual = Suite::of(game, json!({}));
        match game {
            GameKind::BouclesDuel => Suite { games: 60, longest: 35, ..usual },
            GameKind::Boucles => solitaire(),
            GameKind::Shunt => Suite { games: 400, longest: 5000, ..usual },
            _ => usual,
        }
        .run();
    }
}

#[test]
fn quantum_cat_with_both_variants() {
    let suite =
        Suite::of(GameKind::QuantumCat, json!({ "schroedinger": true, "tunnelling": true }));
    Suite { name: "quantum_cat_with_both_variants".into(), ..suite }.run();
}

#[test]
fn quantum_cat_with_instant_setup() {
    let suite =
        Suite::of(GameKind::QuantumCat, json!({ "setup": "instant", "schroedinger": true }));
    Suite { name: "quantum_cat_with_instant_setup".into(), games: 10, ..suite }.run();
}
