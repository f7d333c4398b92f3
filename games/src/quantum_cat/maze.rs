//! The walls as they stand, and what turning a tile or digging does to them.

use tablee_protocol::quantum_cat::{Edge, Side, Tile, Way};

use super::cells::Cells;
use super::passages::Passages;

/// A set of cell sides. A wall inside a tile is held from both its cells, and a wall on a rim
/// from its own tile's cell alone, so each turns with its tile.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Edges([Cells; 4]);

impl Edges {
    pub fn contains(&self, edge: Edge) -> bool {
        self.0[edge.side as usize].contains(edge.cell)
    }

    pub fn insert(&mut self, edge: Edge) {
        self.0[edge.side as usize] |= edge.cell.into();
        if let Some(back) = back_of(edge).filter(|back| back.cell.tile() == edge.cell.tile()) {
            self.0[back.side as usize] |= back.cell.into();
        }
    }

    /// Each wall once: those inside a tile on the north or east of a cell.
    pub fn list(&self) -> Vec<Edge> {
        let listed = Side::ALL.map(|side| match side {
            Side::North | Side::East => self.0[side as usize],
            Side::South => self.0[side as usize] & Cells::SOUTH_RIMS,
            Side::West => self.0[side as usize] & Cells::WEST_RIMS,
        });
        let mut edges = Vec::with_capacity(listed.iter().map(|cells| cells.len()).sum());
        for (side, cells) in Side::ALL.into_iter().zip(listed) {
            edges.extend(cells.iter().map(|cell| Edge { cell, side }));
        }
        edges
    }

    fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|side| self.0[side].without(other.0[side])))
    }

    fn rotate(&mut self, tile: Tile, way: Way) {
        let (before, on_tile) = (self.0, Cells::of_tile(tile));
        for side in Side::ALL {
            let arriving = (before[side as usize] & on_tile).turned(tile, way);
            let new_side = side.turned(way) as usize;
            self.0[new_side] = before[new_side].without(on_tile) | arriving;
        }
    }

    /// For each side, the cells from which a step that way meets none of these edges.
    fn clear_steps(&self) -> [Cells; 4] {
        Side::ALL.map(|side| {
            let back = side.opposite();
            (!self.0[back as usize]).stepped(back).without(self.0[side as usize])
        })
    }
}

impl FromIterator<Edge> for Edges {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        let mut set = Self::default();
        edges.into_iter().for_each(|edge| set.insert(edge));
        set
    }
}

/// The same boundary, seen from the next cell.
fn back_of(edge: Edge) -> Option<Edge> {
    Some(Edge { cell: edge.cell.neighbour(edge.side)?, side: edge.side.opposite() })
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Maze {
    pub walls: Edges,
    /// Those of the walls that mice pass.
    pub holes: Edges,
    /// Those of the walls that the cat tunnels through. Empty without the variant.
    pub barriers: Edges,
}

impl Maze {
    pub fn rotate(&mut self, tile: Tile, way: Way) {
        for edges in [&mut self.walls, &mut self.holes, &mut self.barriers] {
            edges.rotate(tile, way);
        }
    }

    pub fn for_cat(&self) -> Passages {
        let open = self.walls.clear_steps();
        let crossable = self.walls.without(&self.barriers).clear_steps();
        Passages { open, tunnels: std::array::from_fn(|side| crossable[side].without(open[side])) }
    }

    pub fn for_mice(&self) -> Passages {
        Passages { open: self.walls.without(&self.holes).clear_steps(), tunnels: [Cells::NONE; 4] }
    }

    /// Whether a wall with no hole stands here, other than on the board's edge.
    pub fn can_dig(&self, edge: Edge) -> bool {
        let solid = |edge| self.walls.contains(edge) && !self.holes.contains(edge);
        back_of(edge).is_some_and(|back| solid(edge) || solid(back))
    }

    /// Where two tiles meet, holes whichever of the two rims are walled.
    pub fn dig(&mut self, edge: Edge) {
        for edge in [Some(edge), back_of(edge)].into_iter().flatten() {
            if self.walls.contains(edge) {
                self.holes.insert(edge);
            }
        }
    }
}
