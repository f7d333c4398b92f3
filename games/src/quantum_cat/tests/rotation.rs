use super::*;

#[test]
fn walls_cheese_mice_and_the_cat_turn_with_their_tile() {
    let mut game = board("a9", "b9 d9", "c7").walls("a9n a9e c8e d8w", "a9e", "").mice_to_play(0);
    let before = game.view(CAT);
    game.play([turn(Tile::Nw, Clockwise)]);
    let view = game.view(CAT);
    assert_eq!((view.cat, view.cheeses, view.points), (Some(cell("c9")), cells("a7"), Some(2)));
    assert_eq!(view.mice.iter().map(|mouse| mouse.cell).collect::<Vec<_>>(), cells("c8 d9"));
    assert_eq!((view.walls, view.holes), (edges("c9e c9s b7s d8w").list(), edges("c9s").list()));
    game.play([turn(Tile::Nw, Anticlockwise)]);
    assert_eq!(game.view(CAT), CatView { points: Some(1), ..before });
}

#[test]
fn any_of_the_eight_outer_tiles_turns_either_way_and_the_centre_never() {
    let mut game = board("e5", "a1", "");
    game.play([token(1)]);
    assert_eq!(game.legal().iter().filter(|action| matches!(action, Rotate { .. })).count(), 16);
    game.refuses(turn(Tile::Centre, Clockwise));
}

#[test]
fn a_tile_may_not_be_turned_against_the_opponents_last_turn() {
    let mut game = board("e5", "a1", "");
    game.play([token(1), turn(Tile::N, Clockwise), EndTurn]);
    assert_eq!(game.view(MICE).banned, [Rotation { tile: Tile::N, way: Anticlockwise }]);
    game.play([turn(Tile::N, Clockwise), turn(Tile::S, Anticlockwise)]);
    game.refuses(turn(Tile::N, Anticlockwise));
    game.play([EndTurn, token(2)]);
    game.refuses(turn(Tile::S, Clockwise));
    game.play([EndTurn, turn(Tile::N, Anticlockwise)]);
}

#[test]
fn the_ban_follows_the_net_way() {
    let mut game = board("e5", "a1", "");
    game.play([token(2), turn(Tile::N, Clockwise), turn(Tile::N, Anticlockwise), EndTurn]);
    assert_eq!(game.view(MICE).banned, []);
    game.play([Anticlockwise, Anticlockwise, Clockwise].map(|way| turn(Tile::E, way)));
    game.play([EndTurn]);
    assert_eq!(game.view(CAT).banned, [Rotation { tile: Tile::E, way: Clockwise }]);
}
