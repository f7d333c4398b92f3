//! What a page is given so that it needs no rules: routes, previews, the cloud's spread, hindsight.

use std::collections::{BTreeMap, BTreeSet};

use super::*;
use crate::Dice;

fn aided(game: &QuantumCat, viewer: Viewer) -> CatView {
    let mut view = game.view(viewer);
    game.enrich(&mut view, viewer, Detail::Aids);
    view
}

/// Every position of a few games played at random, with and without barriers.
fn positions() -> impl Iterator<Item = QuantumCat> {
    (0..6).flat_map(|seed| {
        let mut dice = Dice::new(Seed::public(seed), "play");
        let start = new_game(json!({ "setup": "instant", "tunnelling": seed % 2 == 0 }), seed);
        let next = move |game: &QuantumCat| {
            let (mut game, legal) = (game.clone(), game.legal());
            let meal = legal.iter().find(|action| matches!(action, Eat { .. }));
            game.play([*meal.or(dice.pick(&legal))?]);
            Some(game)
        };
        std::iter::successors(Some(start), next).take(150)
    })
}

fn with_largest_token(game: &QuantumCat) -> QuantumCat {
    let mut game = game.clone();
    game.play(game.legal().into_iter().rfind(|action| matches!(action, Token { .. })));
    game
}

#[test]
fn a_route_is_the_path_that_its_move_takes_and_only_the_mover_is_given_any() {
    let mut before_a_token = 0;
    for game in positions() {
        let (mover, ready) = (game.turn(), with_largest_token(&game));
        let mut routes = aided(&game, mover).routes.unwrap();
        if game.position.token != ready.position.token {
            let Reach { to, cost, meal, .. } = routes.remove(0).reach;
            let can_eat = ready.legal().iter().any(|action| matches!(action, Eat { .. }));
            assert_eq!((to, cost, meal), (game.position.cat, 0, can_eat));
            before_a_token += 1;
        }
        assert!(routes.iter().map(|route| route.reach).eq(ready.view(mover).reach));
        for Route { reach, path } in routes {
            let mut moved = ready.clone();
            moved.play([Move { mouse: reach.mouse, to: reach.to }]);
            let (CatEvent::CatMoved { path: taken } | CatEvent::MouseMoved { path: taken, .. }) =
                *moved.cat_log.last().unwrap()
            else {
                panic!("no move was logged");
            };
            assert_eq!(path, taken);
        }
        for other in [CAT, MICE, None].into_iter().filter(|&viewer| viewer != mover) {
            let view = aided(&game, other);
            assert_eq!((view.routes, view.previews), (Some(Vec::new()), Some(Vec::new())));
        }
    }
    assert!(before_a_token > 20);
}

#[test]
fn a_preview_is_the_reach_after_its_rotations_and_every_legal_rotation_has_one() {
    for game in positions() {
        let (mover, ready) = (game.turn(), with_largest_token(&game));
        let previews = aided(&game, mover).previews.unwrap();
        let once = previews.iter().filter(|it| it.times == 1).map(|it| turn(it.tile, it.way));
        assert!(once.eq(ready.legal().into_iter().filter(|it| matches!(it, Rotate { .. }))));
        for preview in previews {
            let mut turned = ready.clone();
            turned.play(vec![turn(preview.tile, preview.way); preview.times.into()]);
            let mut reach = turned.view(mover).reach;
            reach.sort_by_key(|step| std::cmp::Reverse(step.cost));
            let costs = reach.iter().map(|step| (step.to, step.cost + preview.times));
            assert_eq!(preview.reach, costs.collect::<BTreeMap<_, _>>());
        }
    }
}

#[test]
fn the_spread_leads_from_the_old_cloud_to_the_new_and_is_the_same_with_or_without_a_meal() {
    let (mut turns, mut meals) = (0, 0);
    for game in positions().filter(|game| game.legal().contains(&EndTurn)) {
        let mut ended = game.clone();
        ended.play([EndTurn]);
        let spread = aided(&ended, MICE).spread.unwrap();
        if game.turn() == MICE {
            assert!(spread.is_empty());
            continue;
        }
        turns += 1;
        assert!(aided(&game, MICE).spread.unwrap().is_empty());
        // The cat's own view has the old cloud as the tiles now lie.
        let old = game.view(CAT).cloud.unwrap();
        let grown = BTreeSet::from_iter(spread.concat().into_iter().chain(old.clone()));
        assert_eq!(grown.len(), old.len() + spread.concat().len());
        assert!(grown.into_iter().eq(ended.view(MICE).cloud.unwrap()));
        for meal in game.legal().into_iter().filter(|action| matches!(action, Eat { .. })) {
            let mut fed = game.clone();
            fed.play([meal]);
            assert_eq!(aided(&fed, MICE).spread.unwrap(), spread);
            meals += 1;
        }
    }
    assert!(turns > 100 && meals > 0, "{turns} turns and {meals} meals");
}

#[test]
fn a_room_with_no_cloud_has_no_spread() {
    let mut game = new_game(json!({ "setup": "instant", "cloud": false }), 1);
    game.play([Hide { cell: Cell::CENTRE }, token(4), EndTurn]);
    assert_eq!(aided(&game, MICE).spread, None);
}

#[test]
fn everyone_is_shown_the_trail_once_the_game_is_over_and_nobody_before() {
    let mut game = new_game(json!({ "setup": "instant" }), 1);
    game.play([Hide { cell: Cell::CENTRE }, token(4)]);
    let far = game.view(CAT).reach.pop().unwrap();
    game.play([Move { mouse: None, to: far.to }, EndTurn]);
    for (viewer, detail) in [(MICE, Detail::Aids), (None, Detail::Aids), (None, Detail::Hindsight)]
    {
        let mut view = game.view(viewer);
        game.enrich(&mut view, viewer, detail);
        assert_eq!(view.hindsight, None);
    }
    game.stop(Outcome { winner: MICE, reason: Ending::Resigned });
    let trail = aided(&game, None).hindsight.unwrap().trail;
    assert_eq!((trail.len(), trail.last().unwrap().cell), (usize::from(far.cost) + 1, far.to));
}

#[test]
fn the_closest_call_is_one_that_the_mouse_got_away_from() {
    let began = |seat, round| CatEvent::TurnBegan { seat, round };
    let log = [
        CatEvent::Hid { cell: Some(cell("e5")) },
        CatEvent::MousePlaced { mouse: Mee, cell: cell("e6") },
        CatEvent::MousePlaced { mouse: Golott, cell: cell("c5") },
        began(Seat::Mice, 1),
        began(Seat::Cat, 2),
        CatEvent::MouseEaten { mouse: Mee, cell: cell("e6") },
    ];
    let closest = |events| hindsight::hindsight(Maze::default(), &log[..events]).closest_call;
    assert_eq!(closest(5), Some(CloseCall { mouse: Mee, cell: cell("e6"), round: 1, steps: 1 }));
    assert_eq!(closest(6), Some(CloseCall { mouse: Golott, cell: cell("c5"), round: 1, steps: 2 }));
}
