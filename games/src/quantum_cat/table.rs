//! All that lies on the table for both players to see. The cat's cell is not here.

use tablee_protocol::quantum_cat::{
    BoxView, CatPhase, Cell, Edge, House, LastSeen, Mouse, Obstacle, Paw, Power, Prices, Side,
    Tile, Way,
};
use tablee_protocol::{Outcome, Seat};

use super::cells::Cells;
use super::maze::Maze;
use super::paws::Paws;

/// The tiles on which the first four mice start, in their order.
pub const CORNERS: [Tile; 4] = [Tile::Nw, Tile::Ne, Tile::Sw, Tile::Se];

/// Those of the [`House`], in a form that a search can copy.
#[derive(Clone, Copy, PartialEq)]
pub struct Numbers {
    pub mice: u8,
    pub points: u8,
    pub cheeses: u8,
    pub prices: Prices,
    pub rotations: bool,
    pub seen_every: Option<u8>,
    pub quiet_rounds: u8,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Table {
    pub rules: Numbers,
    pub maze: Maze,
    pub phase: CatPhase,
    pub round: u16,
    /// By [`Mouse`]. `None` when not yet placed, eaten, or in the box.
    pub mice: [Option<Cell>; 5],
    pub eaten: [bool; 5],
    /// Mice that take no more steps this turn.
    pub resting: [bool; 5],
    pub cheeses: Cells,
    pub cheeses_eaten: u8,
    pub bank: u8,
    pub mouse_box: Option<BoxView>,
    pub paws: Paws,
    pub forced: Option<Paw>,
    /// By [`Tile`]: this turn's clockwise turns less its anticlockwise ones.
    pub turned: [i8; 9],
    /// The same for the opponent's turn just played.
    pub opponent_turned: [i8; 9],
    pub last_seen: Option<LastSeen>,
    pub last_meal_round: u16,
    pub outcome: Option<Outcome>,
}

impl Table {
    pub fn new(maze: Maze, has_box: bool, house: Option<&House>) -> Self {
        let usual = House::default();
        let house = house.unwrap_or(&usual);
        let &House { mice, points, cheeses, prices, rotations, seen_every, quiet_rounds, .. } =
            house;
        Self {
            rules: Numbers { mice, points, cheeses, prices, rotations, seen_every, quiet_rounds },
            maze,
            phase: CatPhase::Hide,
            round: 0,
            mice: [None; 5],
            eaten: [false; 5],
            resting: [false; 5],
            cheeses: Cells::NONE,
            cheeses_eaten: 0,
            bank: 0,
            mouse_box: has_box.then_some(BoxView::Closed),
            paws: Paws::opening(house),
            forced: None,
            turned: [0; 9],
            opponent_turned: [0; 9],
            last_seen: None,
            last_meal_round: 0,
            outcome: None,
        }
    }

    pub fn turn(&self) -> Option<Seat> {
        match self.phase {
            CatPhase::Hide | CatPhase::CatTurn => Some(Seat::Cat),
            CatPhase::PlaceCheese if self.cheeses.len().is_multiple_of(2) => Some(Seat::Cat),
            CatPhase::PlaceMice | CatPhase::PlaceCheese | CatPhase::MiceTurn => Some(Seat::Mice),
            CatPhase::Over => None,
        }
    }

    pub fn living_mice(&self) -> impl Iterator<Item = (Mouse, Cell)> + use<> {
        Mouse::ALL.into_iter().zip(self.mice).filter_map(|(mouse, cell)| Some((mouse, cell?)))
    }

    pub fn mouse_cells(&self) -> Cells {
        self.mice.into_iter().flatten().collect()
    }

    /// The corner tiles that have no mouse yet.
    pub fn room_for_mice(&self) -> Cells {
        let free = CORNERS.into_iter().zip(self.mice).filter(|(_, mouse)| mouse.is_none());
        free.fold(Cells::NONE, |cells, (tile, _)| cells | Cells::of_tile(tile))
    }

    /// Where the side to play may put a cheese. The cat's cell is allowed: refusing would tell.
    pub fn room_for_cheese(&self) -> Cells {
        let mice = self.mouse_cells();
        let near_mice = if self.turn() == Some(Seat::Mice) { mice.with_neighbours() } else { mice };
        let mouse_box = self.mouse_box.map_or(Cells::NONE, |_| Cell::CENTRE.into());
        !(self.cheeses.with_neighbours() | near_mice | mouse_box)
    }

    /// Whether this rotation would go against the opponent's net one, or the rules have none.
    pub fn is_banned(&self, tile: Tile, way: Way) -> bool {
        !self.rules.rotations || self.opponent_turned[tile as usize] * sign(way) < 0
    }

    /// Turns a tile with all that can be seen on it.
    pub fn rotate(&mut self, tile: Tile, way: Way) {
        self.maze.rotate(tile, way);
        self.cheeses = self.cheeses.turned(tile, way);
        let marker = self.last_seen.as_mut().map(|seen| &mut seen.cell);
        for cell in self.mice.iter_mut().flatten().chain(marker) {
            *cell = carried(*cell, tile, way);
        }
        self.turned[tile as usize] += sign(way);
    }

    pub fn diggable_walls(&self) -> impl Iterator<Item = Edge> {
        let sides = |cell| Side::ALL.map(|side| Edge { cell, side });
        self.mouse_cells().iter().flat_map(sides).filter(|&wall| self.maze.can_dig(wall))
    }

    /// `None` if the rules have no such power.
    pub fn price(&self, power: Power) -> Option<u8> {
        let Prices { dig, force, reveal } = self.rules.prices;
        match power {
            Power::Dig => dig,
            Power::Force => force,
            Power::Reveal => reveal,
        }
    }

    pub fn can_afford(&self, power: Power) -> bool {
        self.price(power).is_some_and(|price| price <= self.bank)
    }

    pub fn pay_for(&mut self, power: Power) {
        self.bank -= self.price(power).unwrap_or(0);
    }

    /// Why the mice cannot use this power now, if they cannot.
    pub fn obstacle_to(&self, power: Power) -> Option<Obstacle> {
        match power {
            _ if !self.can_afford(power) => Some(Obstacle::NotEnoughCheese),
            _ if self.phase != CatPhase::MiceTurn => Some(Obstacle::NotMiceTurn),
            Power::Dig if self.diggable_walls().next().is_none() => Some(Obstacle::NoWallToDig),
            Power::Force if self.forced.is_some() => Some(Obstacle::AlreadyForced),
            _ => None,
        }
    }

    /// Whole rounds played since anything was eaten.
    pub fn quiet_rounds(&self) -> u16 {
        self.round.saturating_sub(self.last_meal_round + 1)
    }

    pub fn end(&mut self, outcome: Outcome) {
        self.phase = CatPhase::Over;
        self.outcome = Some(outcome);
        self.opponent_turned = [0; 9];
    }
}

/// Where something on `cell` is once `tile` has turned.
pub fn carried(cell: Cell, tile: Tile, way: Way) -> Cell {
    if cell.tile() == tile { cell.turned(way) } else { cell }
}

const fn sign(way: Way) -> i8 {
    match way {
        Way::Clockwise => 1,
        Way::Anticlockwise => -1,
    }
}
