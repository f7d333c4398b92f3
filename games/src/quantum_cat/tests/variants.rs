use super::*;

fn with_box(mice: &str, alive: bool) -> QuantumCat {
    let mut game = board("e5", mice, "").with(|table| table.mouse_box = Some(BoxView::Closed));
    game.position.boxed_mouse_lives = alive;
    game.with(|_| {})
}

#[test]
fn the_boxed_mouse_lives_at_even_odds_and_neither_player_knows() {
    let games: Vec<_> =
        (0..1000).map(|seed| new_game(json!({ "schroedinger": true, "maze": 1 }), seed)).collect();
    let alive = games.iter().filter(|game| game.position.boxed_mouse_lives).count();
    assert!((450..550).contains(&alive), "{alive}");
    assert!(games.iter().all(|game| [CAT, MICE].iter().all(|&v| game.view(v) == games[0].view(v))));
}

#[test]
fn a_freed_mouse_may_use_the_points_left_and_its_rescuer_rests() {
    let mut game = with_box("e4", true).mice_to_play(0);
    game.refuses(Free { mouse: Mee });
    game.play([run(Mee, "e5"), Free { mouse: Mee }]);
    [Undo, run(Mee, "e6"), Free { mouse: Schroedinger }]
        .into_iter()
        .for_each(|action| game.refuses(action));
    game.play([run(Schroedinger, "e7")]);
    assert_eq!(game.view(None).mouse_box, Some(BoxView::Alive));
}

#[test]
fn a_dead_mouse_changes_nothing_and_is_not_one_of_the_cats_two() {
    let mut game = with_box("e5 a1", false).mice_to_play(0);
    game.play([Free { mouse: Mee }, EndTurn, token(2), Eat { mouse: Mee }]);
    let view = game.view(None);
    assert_eq!((view.mouse_box, view.mice.len(), view.paws.len()), (Some(BoxView::Dead), 1, 3));
}

#[test]
fn a_mouse_in_the_closed_box_cannot_be_eaten_and_does_not_keep_the_mice_in_the_game() {
    let mut game = with_box("e5", true);
    game.play([token(1)]);
    game.refuses(Eat { mouse: Schroedinger });
    game.play([Eat { mouse: Mee }]);
    assert_eq!(game.outcome().unwrap().winner, CAT);
}

#[test]
fn without_the_variant_there_is_no_box() {
    board("e5", "e5", "").mice_to_play(0).refuses(Free { mouse: Mee });
}

#[test]
fn a_step_through_barriers_costs_two_in_all_and_a_plain_wall_still_blocks() {
    for (barriers, cost) in [("f5e g5w", 2), ("f5e", 3)] {
        let mut game = board("f5", "a1", "").walls("f5e g5w", "", barriers);
        game.play([token(4)]);
        assert_eq!(game.cost(None, "g5"), Some(cost));
        game.play([step("g5")]);
        let Some(CatEvent::CatMoved { path }) = game.history(CAT).last() else { panic!() };
        assert_eq!(path.len(), if cost == 2 { 2 } else { 4 });
    }
}

#[test]
fn to_mice_a_barrier_is_a_wall_that_stays_a_barrier_once_dug() {
    let mut game = board("e5", "e5", "").walls("e5n", "", "e5n").mice_to_play(2);
    assert_eq!(game.cost(Some(Mee), "e6"), Some(3));
    game.play([dig("e5n"), run(Mee, "e6"), EndTurn, token(2)]);
    assert_eq!(game.cost(None, "e6"), Some(2));
}

#[test]
fn with_tunnelling_off_a_barrier_is_a_plain_wall() {
    let [on, off] =
        [true, false].map(|on| new_game(json!({ "maze": 5, "tunnelling": on }), 0).view(None));
    assert_eq!((&on.walls, off.barriers.len()), (&off.walls, 0));
    assert!(on.barriers.len() >= 9);
}
