//! The instant set-up: in the usual game, a mouse on each corner tile and a cheese on every tile.
//!
//! The maze's number decides the layout, so it tells nothing of where the cat hid. Stored games
//! draw theirs again, so any change here needs a new version of the rules. That is why it shares
//! no judgement with the bots, which are free to change.

use tablee_protocol::quantum_cat::{CatAction, Cell, Tile};

use super::cells::Cells;
use super::passages::Passages;
use super::table::{CORNERS, Table};
use crate::{Dice, Seed};

/// So many layouts are drawn, and the fairest is kept.
const CANDIDATES: usize = 32;
/// The [`Layout::walk`] at which hard bots win as often on either side. See `docs/arena.md`.
const FAIR_WALK: usize = 26;
/// With fewer mice or cheeses, the tiles that come first here get them.
const FOR_MICE: [Tile; 4] = [Tile::Nw, Tile::Se, Tile::Ne, Tile::Sw];
const FOR_CHEESE: [Tile; 9] =
    [Tile::Centre, Tile::Ne, Tile::Sw, Tile::N, Tile::S, Tile::W, Tile::E, Tile::Nw, Tile::Se];

pub struct Layout {
    mice: Cells,
    cheeses: Cells,
}

pub fn draw(table: &Table, maze_number: u32) -> Layout {
    let mut dice = Dice::new(Seed::public(maze_number.into()), "layout");
    let passages = table.maze.for_mice();
    let candidates = (0..CANDIDATES).map(|_| Layout::random(table, &mut dice));
    let fair = FAIR_WALK * usize::from(table.rules.cheeses) / FOR_CHEESE.len();
    let fairest = candidates.min_by_key(|layout| layout.walk(&passages).abs_diff(fair));
    fairest.expect("there are candidates")
}

impl Layout {
    /// Every cheese keeps two cells from the mice, so either player could have put it there.
    fn random(table: &Table, dice: &mut Dice) -> Self {
        let corners =
            CORNERS.into_iter().filter(|tile| FOR_MICE[..table.rules.mice.into()].contains(tile));
        let mice: Cells = corners.map(|tile| any_of(Cells::of_tile(tile), dice)).collect();
        let mouse_box = table.mouse_box.map_or(Cells::NONE, |_| Cell::CENTRE.into());
        let mut cheeses = Cells::NONE;
        let with_cheese = &FOR_CHEESE[..table.rules.cheeses.into()];
        for tile in Tile::ALL.into_iter().filter(|tile| with_cheese.contains(tile)) {
            // At most seven of a tile's cells are taken: five by a mouse, and two by cheeses.
            let taken = (mice | cheeses).with_neighbours() | mouse_box;
            cheeses |= any_of(Cells::of_tile(tile).without(taken), dice).into();
        }
        Self { mice, cheeses }
    }

    /// The steps in the shortest tree that joins every cheese to a mouse.
    fn walk(&self, passages: &Passages) -> usize {
        let mut joined = self.mice;
        let mut walk = 0;
        while let Some((steps, cheese)) = nearest(passages, joined, self.cheeses.without(joined)) {
            walk += steps;
            joined |= cheese.into();
        }
        walk
    }

    pub fn placements(&self) -> impl Iterator<Item = CatAction> + use<> {
        let mice = self.mice.iter().map(|cell| CatAction::PlaceMouse { cell });
        mice.chain(self.cheeses.iter().map(|cell| CatAction::PlaceCheese { cell }))
    }
}

fn any_of(cells: Cells, dice: &mut Dice) -> Cell {
    cells.iter().nth(dice.below(cells.len())).unwrap_or_default()
}

/// The nearest of `goals`, and the steps to it.
fn nearest(passages: &Passages, from: Cells, goals: Cells) -> Option<(usize, Cell)> {
    let mut rings = passages.rings(from).enumerate();
    rings.find_map(|(steps, ring)| Some((steps, (ring & goals).iter().next()?)))
}
