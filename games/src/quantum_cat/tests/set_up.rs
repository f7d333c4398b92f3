use super::*;

fn cheese(at: &str) -> CatAction {
    PlaceCheese { cell: cell(at) }
}

fn ready_for_cheese(options: serde_json::Value) -> QuantumCat {
    let mut game = new_game(options, 0);
    game.play([Hide { cell: cell("d4") }]);
    game.play(cells("a9 i9 a1 i1").into_iter().map(|cell| PlaceMouse { cell }));
    game
}

#[test]
fn the_cat_hides_secretly_on_the_centre_tile() {
    let mut game = new_game(json!({}), 0);
    assert_eq!((game.legal().len(), game.view(CAT).cat), (9, None));
    game.refuses(Hide { cell: cell("c5") });
    game.play([Hide { cell: cell("f6") }]);
    assert_eq!(
        [CAT, MICE, None].map(|viewer| game.view(viewer).cat),
        [Some(cell("f6")), None, None]
    );
    assert_eq!(game.history(MICE), [CatEvent::Hid { cell: None }]);
}

#[test]
fn one_mouse_goes_on_each_corner_tile() {
    let mut game = new_game(json!({}), 0);
    game.play([Hide { cell: Cell::CENTRE }, PlaceMouse { cell: cell("g3") }]);
    game.refuses(PlaceMouse { cell: cell("i1") });
    game.refuses(PlaceMouse { cell: cell("e9") });
    assert_eq!(game.legal().len(), 27);
}

#[test]
fn nine_cheeses_are_placed_in_turns_the_cat_first() {
    let mut game = ready_for_cheese(json!({}));
    let mut seats = Vec::new();
    while let Some(placement) = game.view(game.turn()).suggestion {
        seats.extend(game.turn());
        game.play([placement]);
    }
    assert_eq!(seats, [Seat::Cat, Seat::Mice].repeat(5)[..9]);
    assert_eq!((game.view(None).phase, game.view(None).round), (CatPhase::CatTurn, 1));
    assert_eq!(game.face_up(), [1, 2, 4]);
}

#[test]
fn two_cheeses_never_share_a_side() {
    let mut game = ready_for_cheese(json!({}));
    game.play([cheese("c5")]);
    ["c5", "c6", "b5", "d5", "c4"].into_iter().for_each(|at| game.refuses(cheese(at)));
    game.play([cheese("d6")]);
}

#[test]
fn only_the_mice_keep_their_cheese_two_cells_from_their_mice() {
    let mut game = ready_for_cheese(json!({}));
    game.refuses(cheese("a1"));
    game.play([cheese("a2")]);
    game.refuses(cheese("i2"));
    game.play([cheese("h2")]);
}

#[test]
fn cheese_may_go_on_the_cat_but_not_on_the_box() {
    ready_for_cheese(json!({})).play([cheese("e5"), cheese("d4")]);
    ready_for_cheese(json!({ "schroedinger": true })).refuses(cheese("e5"));
}

#[test]
fn a_placement_is_final() {
    let mut game = new_game(json!({}), 0);
    game.play([Hide { cell: Cell::CENTRE }, PlaceMouse { cell: cell("a1") }]);
    game.refuses(Undo);
}
