//! Where one kind of walker can step, and the cheapest way to anywhere.

use tablee_protocol::quantum_cat::{Cell, Path, Side};

use super::cells::Cells;

/// For each side, the cells from which a step that way costs one point, or two.
#[derive(Clone, Copy)]
pub struct Passages {
    pub open: [Cells; 4],
    pub tunnels: [Cells; 4],
}

fn through(passages: &[Cells; 4], from: Cells) -> Cells {
    Side::ALL
        .into_iter()
        .fold(Cells::NONE, |to, side| to | (from & passages[side as usize]).stepped(side))
}

impl Passages {
    /// The cells one open step from any of `from`.
    pub fn step(&self, from: Cells) -> Cells {
        through(&self.open, from)
    }

    /// The cells with no open side.
    pub fn walled_in(&self) -> Cells {
        !self.open.into_iter().fold(Cells::NONE, |all, cells| all | cells)
    }

    /// The cells across a barrier from any of `from`.
    pub fn tunnel(&self, from: Cells) -> Cells {
        through(&self.tunnels, from)
    }

    /// The cells that cost 0 to reach from `from`, then those that cost 1, and so on.
    pub fn rings(&self, from: Cells) -> impl Iterator<Item = Cells> {
        let (mut before, mut ring, mut reached) = (Cells::NONE, from, from);
        std::iter::from_fn(move || {
            let next = (self.step(ring) | self.tunnel(before)).without(reached);
            let going_on = !(ring | next).is_empty();
            reached |= next;
            (before, ring) = (ring, next);
            going_on.then_some(before)
        })
    }

    /// The cost of every cell, worked out once. Those beyond `far`, or cut off, cost `far`.
    pub fn distances(&self, from: Cells, far: i32) -> impl Fn(Cell) -> i32 + use<> {
        let mut distances = [far; 81];
        for (cost, ring) in (0..far).zip(self.rings(from)) {
            ring.iter().for_each(|cell| distances[cell.index()] = cost);
        }
        move |cell| distances[cell.index()]
    }

    /// What it costs to get to another cell, if `points` are enough.
    pub fn cost_within(&self, from: Cell, to: Cell, points: u8) -> Option<u8> {
        let mut rings = self.rings(from.into()).take(usize::from(points) + 1);
        rings.position(|ring| ring.contains(to)).filter(|&cost| cost > 0).map(|cost| cost as u8)
    }

    /// Every other cell that `points` can reach, with its cost.
    pub fn reach(&self, from: Cell, points: u8) -> impl Iterator<Item = (Cell, u8)> {
        let rings = (0..=points).zip(self.rings(from.into())).skip(1);
        rings.flat_map(|(cost, ring)| ring.iter().map(move |cell| (cell, cost)))
    }

    /// A cheapest path for a legal move, from `from` to `to`, both included.
    pub fn path(&self, from: Cell, to: Cell) -> Path {
        // Passages run both ways, so the rings around the goal lead to it.
        let rings: Vec<Cells> =
            self.rings(to.into()).take_while(|ring| !ring.contains(from)).collect();
        let ring = |cost: Option<usize>| cost.map_or(Cells::NONE, |cost| rings[cost]);
        let (mut path, mut here, mut cost) =
            (Path::from_iter([from]), Cells::from(from), rings.len());
        while cost > 0 {
            let walked = (self.step(here) & ring(cost.checked_sub(1))).iter().next();
            let tunnelled = (self.tunnel(here) & ring(cost.checked_sub(2))).iter().next();
            let Some(next) = walked.or(tunnelled) else { break };
            cost -= if walked.is_some() { 1 } else { 2 };
            path.push(next);
            here = next.into();
        }
        path
    }
}
