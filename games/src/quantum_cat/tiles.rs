//! The nine tiles, and how a maze's number deals them.

use tablee_protocol::quantum_cat::{Cell, Edge, Side, Tile, Way};

use super::cells::Cells;
use super::maze::Maze;
use crate::{Dice, Seed};

/// Three rows of three tiles: `-` and `|` are walls, `o` a holed wall, `~` a barrier.
/// Stored games depend on every mark, so a change is a new rules version.
const DRAWINGS: [[&str; 7]; 3] = [
    [
        "+-+o+ +   +o+ + +   +o+ +-+",
        "o |   |   o |   |   |      ",
        "+ +~+ +   + +-+ +   +~+ + +",
        "                    | o |  ",
        "+ +o+-+   + + +o+   + +o+ +",
        "            ~   o          ",
        "+ + + +   + + + +   + + + +",
    ],
    [
        "+ + + +   +o+ +-+   + + + +",
        "  | ~ o       o     ~      ",
        "+ + + +   +~+ + +   +-+ +o+",
        "o                       o  ",
        "+ + + +   +-+ +o+   + +o+ +",
        "  o o |             |     |",
        "+ +-+ +   +-+-+ +   + +o+ +",
    ],
    [
        "+ +o+ +   +-+ + +   + +o+ +",
        "    o |                 |  ",
        "+ + + +   +o+ +-+   + + + +",
        "~ |   o             | |    ",
        "+-+ +-+   +o+ + +   + + + +",
        "          ~   o |     | ~ o",
        "+ + + +   +o+ + +   +o+ + +",
    ],
];

/// Lays drawing `index` on `place`, as drawn.
pub(super) fn lay(maze: &mut Maze, index: usize, place: Tile) {
    for cell in place.cells() {
        let x = index % 3 * 10 + usize::from(cell.column() % 3) * 2 + 1;
        let y = 5 - usize::from(cell.row() % 3) * 2;
        let around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)];
        for (side, (x, y)) in Side::ALL.into_iter().zip(around) {
            let edge = Edge { cell, side };
            match DRAWINGS[index / 3][y].as_bytes()[x] {
                b' ' => continue,
                b'o' => maze.holes.insert(edge),
                b'~' => maze.barriers.insert(edge),
                _ => {}
            }
            maze.walls.insert(edge);
        }
    }
}

/// The maze with this number. Its walls are the same with or without tunnelling.
pub(super) fn deal(number: u32, tunnelling: bool) -> Maze {
    let mut dice = Dice::new(Seed::public(number.into()), "tiles");
    loop {
        let mut order: [usize; 9] = std::array::from_fn(|index| index);
        dice.shuffle(&mut order);
        let mut maze = Maze::default();
        for (index, place) in order.into_iter().zip(Tile::ALL) {
            lay(&mut maze, index, place);
            (0..dice.below(4)).for_each(|_| maze.rotate(place, Way::Clockwise));
        }
        let plain = Maze { barriers: Default::default(), ..maze };
        if plain.for_cat().rings(Cell::CENTRE.into()).fold(Cells::NONE, |a, b| a | b) == Cells::ALL
        {
            return if tunnelling { maze } else { plain };
        }
    }
}
