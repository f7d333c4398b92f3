//! One recorded game for each version of each game's rules, which must play out the same for ever.

use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tablee_games::{Chance, Game, Seed, Setup};
use tablee_protocol::Seat;

#[derive(Serialize, Deserialize)]
struct Golden {
    setup: Setup,
    seed: Seed,
    actions: Vec<(Seat, Value)>,
    /// A spectator's, at the end.
    view: Value,
}

fn last_view(game: &Game) -> Value {
    json!(game.picture(None, 0))["view"].take()
}

/// With `WRITE_GOLDEN=1`, a missing file for the newest version is written from the game given.
pub fn check_every_version(
    name: &str,
    setup: &Setup,
    seed: Seed,
    actions: &[(Seat, Value)],
    game: &Game,
) {
    let file = |version| {
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}-{version}.json"))
    };
    let newest = setup.rules_version();
    if std::env::var_os("WRITE_GOLDEN").is_some() && !file(newest).exists() {
        let golden =
            Golden { setup: setup.clone(), seed, actions: actions.into(), view: last_view(game) };
        std::fs::write(file(newest), format!("{}\n", json!(golden))).unwrap();
    }
    for version in 1..=newest {
        let text =
            std::fs::read(file(version)).expect("a new version needs one run with WRITE_GOLDEN=1");
        let golden: Golden = serde_json::from_slice(&text).unwrap();
        let mut game = Game::start(&golden.setup, version, Chance::new(golden.seed)).unwrap();
        for (seat, action) in &golden.actions {
            game.act(*seat, action).unwrap();
        }
        // A view may have gained fields.
        let view = last_view(&game);
        for (field, then) in golden.view.as_object().unwrap() {
            assert_eq!(view[field], *then, "{field} under version {version}");
        }
    }
}
