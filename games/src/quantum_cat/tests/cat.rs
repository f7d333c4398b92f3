use super::*;

#[test]
fn the_cat_picks_a_face_up_token_before_anything_else() {
    let mut game = board("e5", "e5", "");
    assert_eq!(game.legal(), [token(1), token(2), token(4)]);
    game.refuses(token(200));
    game.play([token(2)]);
    game.refuses(token(4));
}

#[test]
fn a_token_gives_at_most_its_points_and_the_turn_does_not_end_by_itself() {
    let mut game = board("e5", "a1", "");
    game.play([token(2)]);
    game.refuses(step("e8"));
    game.play([step("e7")]);
    assert_eq!(game.legal(), [EndTurn, Undo]);
}

#[test]
fn a_move_costs_the_cheapest_way_there() {
    let mut game = board("e5", "a1", "").walls("e5n e5e", "", "");
    game.play([token(4), step("e6")]);
    assert_eq!(game.view(CAT).points, Some(1));
    assert_eq!(
        game.history(CAT).last(),
        Some(&CatEvent::CatMoved { path: cells("e5 d5 d6 e6").into_iter().collect() })
    );
}

#[test]
fn the_cat_crosses_and_stops_on_mice_and_cheese_without_effect() {
    let mut game = board("e5", "e6 e8", "e7");
    game.play([token(4), step("e7"), step("e8"), EndTurn]);
    assert_eq!((game.view(MICE).mice.len(), game.view(MICE).cheeses), (2, cells("e7")));
}

#[test]
fn eating_takes_one_mouse_needs_no_step_and_ends_the_turn() {
    let mut game = board("e5", "e5 e5 a1", "");
    game.play([token(1)]);
    game.refuses(Eat { mouse: Golott });
    game.play([Eat { mouse: Kemorty }]);
    let view = game.view(MICE);
    assert_eq!(
        (view.eaten_mice, view.mice.len(), view.phase),
        (vec![Kemorty], 2, CatPhase::MiceTurn)
    );
    assert_eq!(view.last_seen, Some(LastSeen { cell: cell("e5"), round: 2 }));
}

#[test]
fn the_cat_may_not_eat_in_the_first_round() {
    let mut game = board("e5", "e6", "").with(|table| table.round = 1);
    game.play([token(1)]);
    assert!(game.view(CAT).reach.iter().all(|reach| !reach.meal));
    game.play([step("e6")]);
    game.refuses(Eat { mouse: Mee });
    assert_eq!(game.view(CAT).no_eating, Some(Obstacle::FirstRound));
}

#[test]
fn tokens_turn_face_up_only_when_all_are_spent() {
    let mut game = board("e5", "a1", "");
    game.play([token(4), EndTurn, EndTurn, token(1), EndTurn, EndTurn]);
    assert_eq!(game.legal(), [token(2)]);
    game.play([token(2), EndTurn]);
    assert_eq!(game.face_up(), [1, 2, 4]);
}

#[test]
fn the_second_mouse_brings_the_three_into_the_current_cycle() {
    let mut game = board("e5", "e5 e5 a1", "");
    game.play([token(1), Eat { mouse: Mee }, EndTurn, token(2), EndTurn, EndTurn]);
    assert_eq!(game.view(None).paws.len(), 3);
    game.play([token(4), Eat { mouse: Kemorty }]);
    assert_eq!(game.face_up(), [3]);
    game.play([EndTurn, token(3), EndTurn]);
    assert_eq!(game.face_up(), [1, 2, 3, 4]);
}

#[test]
fn the_turn_is_a_private_draft_of_which_the_mice_learn_the_token_and_rotations() {
    let mut game = board("e5", "a1", "");
    let before = (game.view(MICE), game.history(MICE).len());
    for action in [token(4), turn(Tile::N, Clockwise), step("e6"), turn(Tile::W, Anticlockwise)] {
        assert_eq!(game.apply(&action, &mut Chance::new(Seed::public(0))), Some(Seen::Privately));
        assert_eq!((game.view(MICE), game.history(MICE).len()), before);
    }
    game.play([EndTurn]);
    let told = [
        CatEvent::Token { paws: Paw(4), forced: false },
        CatEvent::Rotated { tile: Tile::N, way: Clockwise },
        CatEvent::Rotated { tile: Tile::W, way: Anticlockwise },
        CatEvent::TurnBegan { seat: Seat::Mice, round: 2 },
    ];
    assert_eq!(game.history(MICE)[before.1..], told);
}

#[test]
fn undo_takes_back_this_turn_action_by_action_and_no_further() {
    let mut game = board("e5", "a1", "").mice_to_play(0);
    game.play([EndTurn]);
    let mut views = Vec::new();
    for action in [token(4), step("e7"), turn(Tile::N, Clockwise)] {
        views.push((game.view(CAT), game.history(CAT).to_vec()));
        game.play([action]);
    }
    while let Some(before) = views.pop() {
        game.play([Undo]);
        assert_eq!((game.view(CAT), game.history(CAT).to_vec()), before);
    }
    game.refuses(Undo);
}

#[test]
fn undos_are_limited_and_the_turn_can_still_be_ended() {
    let mut game = board("e5", "a1", "");
    (0..UNDOS_PER_TURN).for_each(|_| game.play([token(1), Undo]));
    game.play([token(1)]);
    game.refuses(Undo);
    game.play([EndTurn, run(Mee, "a2"), Undo]);
}
