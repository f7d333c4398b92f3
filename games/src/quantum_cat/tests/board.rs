use super::super::cells::Cells;
use super::*;

fn lone_tile(index: usize) -> Maze {
    let mut maze = Maze::default();
    TileSet::ours().lay(&mut maze, index, Tile::Centre);
    maze
}

#[test]
fn in_each_tile_the_cat_walks_from_any_cell_to_any_other() {
    let inside = Cells::of_tile(Tile::Centre);
    for index in 0..9 {
        let passages = lone_tile(index).for_cat();
        let reached =
            (0..9).fold(Cell::CENTRE.into(), |at: Cells, _| at | passages.step(at) & inside);
        assert!(reached == inside, "tile {index}");
    }
}

#[test]
fn no_side_of_a_tile_is_fully_walled() {
    for index in 0..9 {
        for rim in ["d6n e6n f6n", "d4s e4s f4s", "d4w d5w d6w", "f4e f5e f6e"] {
            assert!(!edges(rim).list().iter().all(|&edge| lone_tile(index).walls.contains(edge)));
        }
    }
}

#[test]
fn each_tile_has_one_or_two_barriers() {
    assert!((0..9).all(|index| (1..=2).contains(&lone_tile(index).barriers.list().len())));
}

#[test]
fn in_every_deal_the_cat_can_walk_to_every_cell() {
    for number in 0..500 {
        let cat = TileSet::ours().deal(number, false).for_cat();
        assert_eq!(cat.rings(cell("a1").into()).map(Cells::len).sum::<usize>(), 81);
    }
}

#[test]
fn a_maze_number_fixes_the_maze_whatever_the_seed() {
    let walls = |maze, seed| new_game(json!({ "maze": maze }), seed).view(None).walls;
    assert_eq!(walls(7, 1), walls(7, 2));
    assert_ne!(walls(7, 1), walls(8, 1));
    let dealt = new_game(json!({}), 3).view(None);
    assert_eq!(walls(dealt.maze, 4), dealt.walls);
}

#[test]
fn stored_games_keep_their_mazes() {
    let view = new_game(json!({ "maze": 1, "tunnelling": true }), 0).view(None);
    assert_eq!(format!("{:?}", &view.holes[..8]), "[d1n, d2n, g2n, d4n, e5n, e6n, h6n, b7n]");
    assert_eq!(format!("{:?}", view.barriers), "[i1n, a2e, f4e, b6e, a7e, g7e, d9e, d1w, g5w]");
    assert_eq!((view.walls.len(), view.holes.len()), (72, 31));
}

#[test]
fn steps_are_orthogonal_and_nobody_leaves_the_board() {
    let mut game = board("i1", "a9", "");
    game.play([token(1)]);
    let reached: Vec<Cell> = game.view(CAT).reach.iter().map(|reach| reach.to).collect();
    assert_eq!(reached, cells("h1 i2"));
}

#[test]
fn where_two_tiles_meet_a_step_must_get_past_both_rims() {
    for (walls, holes, passes) in [
        ("c5e", "", false),
        ("d5w", "", false),
        ("c5e d5w", "c5e", false),
        ("c5e d5w", "c5e d5w", true),
    ] {
        let game = board("i1", "c5", "").walls(walls, holes, "").mice_to_play(0);
        assert_eq!(game.cost(Some(Mee), "d5"), Some(if passes { 1 } else { 3 }));
    }
}

#[test]
fn mice_pass_a_hole_and_the_cat_does_not() {
    let mut game = board("e5", "e5", "").walls("e5n", "e5n", "");
    game.play([token(4)]);
    assert_eq!(game.cost(None, "e6"), Some(3));
    game.play([EndTurn]);
    assert_eq!(game.cost(Some(Mee), "e6"), Some(1));
}
