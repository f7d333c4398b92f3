use super::*;

#[test]
fn three_points_are_shared_among_mice_who_may_share_a_cell() {
    let mut game = board("e5", "a1 a3", "").mice_to_play(0);
    game.play([run(Mee, "a2"), run(Kemorty, "a2")]);
    game.refuses(run(Mee, "a4"));
    game.refuses(step("a3"));
    game.play([turn(Tile::N, Clockwise)]);
    assert_eq!(game.legal(), [EndTurn, Undo]);
}

#[test]
fn entering_the_cats_cell_shows_nothing() {
    let [met, missed] = ["e5", "f6"].map(|cat| {
        let mut game = board(cat, "e4", "").mice_to_play(0);
        game.play([run(Mee, "e5")]);
        (game.view(MICE), game.legal(), game.history(MICE).to_vec())
    });
    assert_eq!(met, missed);
}

#[test]
fn a_mouse_that_eats_takes_no_more_steps_that_turn_and_others_may() {
    let mut game = board("e5", "a1 i1", "a2").mice_to_play(0);
    game.refuses(Eat { mouse: Mee });
    game.play([run(Mee, "a2"), Eat { mouse: Mee }]);
    game.refuses(run(Mee, "a3"));
    game.play([run(Kemorty, "i3"), EndTurn, token(2), EndTurn, run(Mee, "a3")]);
    let view = game.view(CAT);
    assert_eq!((view.cheeses.len(), view.cheeses_eaten, view.bank), (0, 1, 1));
}

#[test]
fn a_mouse_may_cross_a_cheese_without_eating_it() {
    let mut game = board("e5", "a1", "a2").mice_to_play(0);
    game.play([run(Mee, "a2"), run(Mee, "a4")]);
    assert_eq!(game.view(None).cheeses, cells("a2"));
}

#[test]
fn powers_cost_cheese_and_no_points() {
    for (power, price) in [(dig("a1n"), 2), (Force { paws: Paw(2) }, 3), (Reveal, 4)] {
        let game = |bank| board("e5", "a1", "").walls("a1n", "", "").mice_to_play(bank);
        game(price - 1).refuses(power);
        let mut game = game(price).with(|table| table.cheeses_eaten = 5);
        game.play([power]);
        let view = game.view(MICE);
        assert_eq!((view.bank, view.cheeses_eaten, view.points), (0, 5, Some(3)));
    }
}

#[test]
fn digging_needs_a_solid_wall_of_a_mouses_cell_inside_the_board() {
    let mut game = board("e5", "a1", "").walls("a1n a1e a1w b2n", "a1e", "").mice_to_play(8);
    ["a1e", "a1w", "a1s", "b2n", "a2s"].into_iter().for_each(|wall| game.refuses(dig(wall)));
    game.play([dig("a1n")]);
    assert_eq!(game.cost(Some(Mee), "a2"), Some(1));
    assert_eq!(game.view(MICE).powers[0].obstacle, Some(Obstacle::NoWallToDig));
}

#[test]
fn digging_where_tiles_meet_holes_the_walled_rims_and_each_keeps_its_hole() {
    let mut game = board("e5", "c2 b3", "").walls("c2e d2w b4s", "", "").mice_to_play(4);
    game.play([dig("c2e"), dig("b3n"), turn(Tile::S, Clockwise)]);
    assert_eq!(game.view(None).holes, edges("c2e e3n b4s").list());
}

#[test]
fn the_mice_force_one_face_up_token_at_a_time() {
    let mut game = board("e5", "a1", "").mice_to_play(6);
    game.refuses(Force { paws: Paw(1) });
    game.refuses(Force { paws: Paw(3) });
    game.play([Force { paws: Paw(4) }]);
    game.refuses(Force { paws: Paw(2) });
}

#[test]
fn a_forced_cat_steps_exactly_that_far_before_it_eats_or_ends() {
    let mut game = board("e5", "e5 a1", "").mice_to_play(3);
    game.play([Force { paws: Paw(2) }, EndTurn]);
    for _ in 0..2 {
        [token(4), turn(Tile::N, Clockwise), EndTurn, Eat { mouse: Mee }]
            .into_iter()
            .for_each(|a| game.refuses(a));
        game.play([if game.position.points == 2 { step("e6") } else { step("e5") }]);
    }
    game.play([Eat { mouse: Mee }]);
    assert_eq!((game.face_up(), game.view(None).forced), (vec![4], None));
}

#[test]
fn a_reveal_shows_the_cat_to_all_and_its_marker_turns_with_the_tile() {
    let mut game = board("d9", "a1", "").mice_to_play(4);
    game.play([Reveal]);
    assert_eq!(game.history(None).last(), Some(&CatEvent::Revealed { cell: cell("d9") }));
    game.play([EndTurn, token(2), step("c9"), turn(Tile::N, Clockwise), EndTurn]);
    assert_eq!(game.view(None).last_seen, Some(LastSeen { cell: cell("f9"), round: 2 }));
}

#[test]
fn nothing_is_undone_past_a_reveal() {
    let mut game = board("e5", "a1", "").mice_to_play(4);
    game.play([run(Mee, "a2"), Reveal, run(Mee, "a3"), Undo]);
    game.refuses(Undo);
}

#[test]
fn undo_gives_back_a_meal_and_a_power() {
    let mut game = board("e5", "a1", "a1").walls("a1n", "", "").mice_to_play(1);
    let before = (game.view(CAT), game.history(None).to_vec());
    game.play([Eat { mouse: Mee }, dig("a1n"), Undo, Undo]);
    assert_eq!((game.view(CAT), game.history(None).to_vec()), before);
}
