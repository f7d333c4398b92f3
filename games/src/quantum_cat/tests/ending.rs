use super::*;

fn pass_round(game: &mut QuantumCat) {
    game.play([game.legal()[0], EndTurn, EndTurn]);
}

#[test]
fn the_cat_wins_when_no_mouse_is_left() {
    let mut game = board("e5", "e5", "");
    game.play([token(1), Eat { mouse: Mee }]);
    assert_eq!(game.outcome(), Some(Outcome { winner: CAT, reason: Ending::MiceEaten }));
    assert_eq!((game.turn(), game.legal()), (None, vec![]));
}

#[test]
fn the_mice_win_the_moment_the_ninth_cheese_is_eaten_and_see_the_cat() {
    let mut game = board("d4", "a1", "a1").with(|table| table.cheeses_eaten = 8).mice_to_play(0);
    game.play([Eat { mouse: Mee }]);
    assert_eq!(game.outcome(), Some(Outcome { winner: MICE, reason: Ending::CheeseEaten }));
    assert_eq!(game.view(MICE).cat, Some(cell("d4")));
    game.refuses(Undo);
}

#[test]
fn twenty_rounds_with_nothing_eaten_are_a_draw_counted_from_ten() {
    let mut game = board("e5", "a1", "a1").mice_to_play(0);
    game.play([Eat { mouse: Mee }, EndTurn]);
    for quiet in 0..20 {
        assert_eq!(game.view(None).draw_in, (quiet >= 10).then_some(20 - quiet));
        pass_round(&mut game);
    }
    assert_eq!(game.outcome(), Some(Outcome { winner: None, reason: Ending::NothingEaten }));
}

#[test]
fn a_capture_starts_the_count_again() {
    let mut game = board("e5", "e5 a1", "");
    (0..15).for_each(|_| pass_round(&mut game));
    assert!(game.view(None).draw_in.is_some());
    game.play([game.legal()[0], Eat { mouse: Mee }]);
    assert_eq!(game.view(None).draw_in, None);
}

#[test]
fn resigning_drops_the_cats_draft() {
    let mut game = board("e5", "a1", "");
    let told = game.history(MICE).to_vec();
    game.play([token(4), step("e7"), turn(Tile::Sw, Clockwise)]);
    game.stop(Outcome { winner: CAT, reason: Ending::Resigned });
    let view = game.view(MICE);
    assert_eq!((view.cat, view.mice[0].cell), (Some(cell("e5")), cell("a1")));
    assert_eq!((game.history(MICE), game.turn()), (&told[..], None));
}
