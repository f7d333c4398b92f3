//! Nine tiles: reading their drawings, and how a maze's number deals them.

use tablee_protocol::quantum_cat::{Cell, Drawing, Edge, House, Side, Tile, Way, our_tile};
use tablee_protocol::{ErrorCode, Refusal};

use super::cells::Cells;
use super::maze::Maze;
use crate::{Dice, Seed};

/// Dealing gives up after so many tries. Stored games depend on it.
const TRIES: usize = 1000;
/// Of maze 0's tries. With fewer, most numbers would deal the same maze.
const LEAST_OPEN: usize = 5;

type Marks = [[u8; 7]; 7];

#[derive(PartialEq)]
pub struct TileSet([Marks; 9]);

/// In its one true form. Blank lines around it, and spaces missing at a row's end, do not matter.
fn read_marks(rows: &[&str]) -> Option<Marks> {
    let mut marks = [[b' '; 7]; 7];
    let rows: &[&str; 7] = rows.try_into().ok()?;
    for (y, row) in rows.iter().enumerate() {
        let mut letters = row.trim_end().chars();
        for (x, mark) in marks[y].iter_mut().enumerate() {
            let letter = letters.next().filter(|letter| !letter.is_whitespace());
            *mark = match (x % 2, y % 2, letter) {
                (0, 0, Some('+')) => b'+',
                (0, 0, _) | (1, 1, Some(_)) => return None,
                (_, _, None) => b' ',
                (_, _, Some('o' | 'O')) => b'o',
                (_, _, Some('~')) => b'~',
                (_, row_of_cells, Some('-' | '|')) => b"-|"[row_of_cells],
                _ => return None,
            };
        }
        letters.next().is_none().then_some(())?;
    }
    Some(marks)
}

impl TileSet {
    pub fn ours() -> Self {
        let row = |row: &str| std::array::from_fn(|x| row.as_bytes()[x]);
        Self(std::array::from_fn(|index| our_tile(index).map(row)))
    }

    pub fn of(house: Option<&House>) -> Self {
        let drawings = house.and_then(|house| house.tiles.as_ref());
        drawings.and_then(|drawings| Self::read(drawings).ok()).unwrap_or_else(Self::ours)
    }

    pub fn read(drawings: &[Drawing]) -> Result<Self, Refusal> {
        let mut set = Self([[[0; 7]; 7]; 9]);
        if drawings.len() != set.0.len() {
            return Err(Refusal::about(ErrorCode::BadOption, "house.tiles"));
        }
        for (index, drawing) in drawings.iter().enumerate() {
            let rows: Vec<&str> = match drawing {
                Drawing::Rows(rows) => rows.iter().map(String::as_str).collect(),
                Drawing::Lines(lines) => lines.trim().lines().collect(),
            };
            set.0[index] = read_marks(&rows).ok_or_else(|| fault(ErrorCode::BadOption, index))?;
        }
        Ok(set)
    }

    /// `None` if they are ours.
    pub fn drawings(&self) -> Option<Vec<Drawing>> {
        let row = |row: [u8; 7]| row.map(char::from).iter().collect();
        let drawings = self.0.iter().map(|marks| Drawing::Rows(marks.map(row).into()));
        (*self != Self::ours()).then(|| drawings.collect())
    }

    /// Refuses a set that seldom lets the cat reach every cell, and names the tile most often at fault.
    pub fn check(&self) -> Result<(), Refusal> {
        let (mut open, mut faults) = (0, [0; 9]);
        for (maze, order) in self.tries(0) {
            let reached = reached(&maze);
            open += usize::from(reached == Cells::ALL);
            if open == LEAST_OPEN {
                return Ok(());
            }
            let cut_off = if reached.len() > 40 { !reached } else { reached };
            cut_off.iter().for_each(|cell| faults[order[cell.tile() as usize]] += 1);
        }
        Err(fault(ErrorCode::ClosedTile, (0..9).max_by_key(|&index| faults[index]).unwrap_or(0)))
    }

    /// Lays drawing `index` on `place`, as drawn.
    pub fn lay(&self, maze: &mut Maze, index: usize, place: Tile) {
        for cell in place.cells() {
            let x = usize::from(cell.column() % 3) * 2 + 1;
            let y = 5 - usize::from(cell.row() % 3) * 2;
            let around = [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)];
            for (side, (x, y)) in Side::ALL.into_iter().zip(around) {
                let edge = Edge { cell, side };
                match self.0[index][y][x] {
                    b' ' => continue,
                    b'o' => maze.holes.insert(edge),
                    b'~' => maze.barriers.insert(edge),
                    _ => {}
                }
                maze.walls.insert(edge);
            }
        }
    }

    /// Each with the drawing that lies on each place.
    fn tries(&self, number: u32) -> impl Iterator<Item = (Maze, [usize; 9])> {
        let mut dice = Dice::new(Seed::public(number.into()), "tiles");
        (0..TRIES).map(move |_| {
            let mut order: [usize; 9] = std::array::from_fn(|index| index);
            dice.shuffle(&mut order);
            let mut maze = Maze::default();
            for (index, place) in order.into_iter().zip(Tile::ALL) {
                self.lay(&mut maze, index, place);
                (0..dice.below(4)).for_each(|_| maze.rotate(place, Way::Clockwise));
            }
            (maze, order)
        })
    }

    /// The maze with this number, or else maze 0, which a checked set has. Its walls are the same
    /// with or without tunnelling.
    pub fn deal(&self, number: u32, tunnelling: bool) -> Maze {
        let mut mazes = [number, 0].into_iter().flat_map(|number| self.tries(number));
        let open = mazes.find(|(maze, _)| reached(maze) == Cells::ALL);
        let maze = open.map(|(maze, _)| maze).unwrap_or_default();
        if tunnelling { maze } else { without_barriers(&maze) }
    }
}

fn fault(code: ErrorCode, index: usize) -> Refusal {
    Refusal::about(code, &format!("house.tiles[{index}]"))
}

fn without_barriers(maze: &Maze) -> Maze {
    Maze { barriers: Default::default(), ..*maze }
}

/// The cells that the cat can walk to from the centre.
fn reached(maze: &Maze) -> Cells {
    let passages = without_barriers(maze).for_cat();
    passages.rings(Cell::CENTRE.into()).fold(Cells::NONE, |all, ring| all | ring)
}
