//! The twin test: games that differ only in secrets look the same to the mice and to spectators.

#![allow(clippy::unwrap_used)]

mod script;
mod shunt_script;

use std::cell::RefCell;
use std::collections::BTreeSet;

use script::{Twins, twins};
use serde_json::json;
use tablee_games::{Chance, Detail, Game, Seen, Setup, Viewer};
use tablee_protocol::{Picture, Scene, Seat};

/// The first step after which the twins can be told apart, if there is one.
fn first_leak(twins: &Twins, look: impl Fn(&Game, Viewer, usize) -> Picture) -> Option<usize> {
    let setup = Setup::named("quantum_cat", twins.options.as_object()?).expect("options");
    let mut games =
        twins.seeds.map(|seed| Game::start(&setup, 1, Chance::new(seed)).expect("a game"));
    twins.steps.iter().position(|step| {
        // Undo shortens a history by a few events at most.
        let from = games[0].history_length(None).saturating_sub(3);
        let outside = |game: &Game| [Some(Seat::Mice), None].map(|viewer| look(game, viewer, from));
        for (game, actions) in games.iter_mut().zip(&step.actions) {
            let before = (actions.len() > 1).then(|| outside(game));
            for (index, action) in actions.iter().enumerate() {
                let seen = game.act(step.seat, &json!(action)).expect("a legal action").seen;
                let drafting = index + 1 < actions.len();
                if drafting != (seen == Seen::Privately)
                    || drafting && before != Some(outside(game))
                {
                    return true;
                }
            }
        }
        outside(&games[0]) != outside(&games[1])
    })
}

#[test]
fn two_thousand_twins_look_the_same() {
    let mut kinds = BTreeSet::new();
    for number in 0..2000 {
        let twins = twins(number);
        assert_eq!(first_leak(&twins, Game::picture), None, "twins {number}");
        for step in twins.steps.iter().filter(|_| number < 600) {
            kinds.extend(
                step.actions[0]
                    .iter()
                    .map(|action| format!("{:?} {}", step.seat, json!(action)["type"])),
            );
        }
    }
    // Eight types of action for the cat and eleven for the mice: none escapes the test.
    assert_eq!(kinds.len(), 19, "{kinds:?}");
}

#[test]
fn a_planted_leak_of_one_bit_is_caught() {
    let leaky = |game: &Game, viewer, from| {
        let (mut picture, secret) =
            (game.picture(viewer, from), game.picture(Some(Seat::Cat), from));
        if let (Picture::QuantumCat(shown), Picture::QuantumCat(secret)) = (&mut picture, secret) {
            shown.view.mice.sort_by_key(|mouse| Some(mouse.cell) == secret.view.cat);
        }
        picture
    };
    assert!((0..50).any(|number| first_leak(&twins(number), leaky).is_some()));
}

#[test]
fn twin_yards_look_the_same_until_the_wagon_that_differs_comes_into_sight() {
    let setup = Setup::named("shunt", &Default::default()).unwrap();
    let mut told_apart = 0;
    for seeds in shunt_script::twin_seeds().take(20) {
        let mut games = seeds.map(|seed| Game::start(&setup, 1, Chance::new(seed)).unwrap());
        let mut look_the_same_after = |action| {
            let [one, other] = games.each_mut().map(|game| {
                game.act(Seat::Solo, &action).unwrap();
                [Some(Seat::Solo), None]
                    .map(|viewer| game.detailed_picture(viewer, 0, Detail::Aids))
            });
            one == other
        };
        assert!(shunt_script::shared_actions().into_iter().all(&mut look_the_same_after));
        told_apart += usize::from(!look_the_same_after(json!({ "type": "shunt", "index": 1 })));
    }
    // A shunt that ships a block brings no wagon.
    assert!(told_apart >= 10, "{told_apart}");
}

#[test]
fn twins_are_given_the_same_aids() {
    let seen = RefCell::new(BTreeSet::new());
    // Odds take long to work out, so they are compared at one point of the history in four.
    let aided = |game: &Game, viewer, from: usize| {
        let detail = if from.is_multiple_of(4) { Detail::Aids } else { Detail::Hindsight };
        let picture = game.detailed_picture(viewer, from, detail);
        if let Picture::QuantumCat(Scene { view, .. }) = &picture {
            let sizes = [
                ("likelihood", view.likelihood.as_ref().map(|it| it.len())),
                ("previews", view.previews.as_ref().map(Vec::len)),
                ("risk", view.risk.as_ref().map(|it| it.len())),
                ("routes", view.routes.as_ref().map(Vec::len)),
                ("spread", view.spread.as_ref().map(Vec::len)),
            ];
            seen.borrow_mut().extend(sizes.iter().filter(|it| it.1 > Some(0)).map(|it| it.0));
        }
        picture
    };
    for number in 0..12 {
        assert_eq!(first_leak(&twins(number), aided), None, "twins {number}");
    }
    assert_eq!(seen.borrow().len(), 5, "{seen:?}");
}
