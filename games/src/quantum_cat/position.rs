//! The true position, and what the side to play may do in it.

use tablee_protocol::quantum_cat::{
    BoxView, CatAction, CatPhase, Cell, Mouse, Obstacle, Paw, Power, Reach, Tile, Way,
};

use super::cells::Cells;
use super::passages::Passages;
use super::table::Table;

/// The actions of most positions, other than moves.
const USUAL_OTHER_ACTIONS: usize = 22;

#[derive(Clone, Copy, PartialEq)]
pub struct Position {
    pub table: Table,
    /// Meaningless until the cat has hidden.
    pub cat: Cell,
    pub boxed_mouse_lives: bool,
    /// The token that the cat is playing.
    pub token: Option<Paw>,
    /// Points left to the side to play.
    pub points: u8,
}

impl Position {
    /// Whether the side to play may do this. For the mice it never depends on a secret.
    pub fn allows(&self, action: CatAction) -> bool {
        let table = &self.table;
        match (table.phase, action) {
            (CatPhase::Hide, CatAction::Hide { cell }) => cell.tile() == Tile::Centre,
            (CatPhase::PlaceMice, CatAction::PlaceMouse { cell }) => {
                table.room_for_mice().contains(cell)
            }
            (CatPhase::PlaceCheese, CatAction::PlaceCheese { cell }) => {
                table.room_for_cheese().contains(cell)
            }
            (CatPhase::CatTurn | CatPhase::MiceTurn, CatAction::Move { mouse, to }) => {
                self.cost_of_move(mouse, to).is_some()
            }
            (CatPhase::CatTurn, _) => self.allows_cat(action),
            (CatPhase::MiceTurn, _) => self.allows_mice(action),
            _ => false,
        }
    }

    fn allows_cat(&self, action: CatAction) -> bool {
        let table = &self.table;
        match (self.token, action) {
            (None, CatAction::Token { paws }) => table.paws.is_face_up(paws),
            (Some(_), CatAction::Rotate { tile, way }) => {
                table.forced.is_none() && self.allows_rotation(tile, way)
            }
            (Some(_), CatAction::Eat { mouse }) => {
                table.mice[mouse as usize] == Some(self.cat)
                    && self.obstacle_to_eating(self.cat, self.points).is_none()
            }
            (Some(_), CatAction::EndTurn) => !self.must_walk_on(self.cat, self.points),
            _ => false,
        }
    }

    fn allows_mice(&self, action: CatAction) -> bool {
        let table = &self.table;
        let can_buy = |power| table.obstacle_to(power).is_none();
        match action {
            CatAction::Rotate { tile, way } => self.allows_rotation(tile, way),
            CatAction::Eat { mouse } => {
                table.mice[mouse as usize].is_some_and(|cell| table.cheeses.contains(cell))
            }
            CatAction::Dig { wall } => {
                can_buy(Power::Dig)
                    && table.mouse_cells().contains(wall.cell)
                    && table.maze.can_dig(wall)
            }
            CatAction::Force { paws } => can_buy(Power::Force) && table.paws.is_face_up(paws),
            CatAction::Reveal => can_buy(Power::Reveal),
            CatAction::Free { mouse } => {
                table.mouse_box == Some(BoxView::Closed)
                    && table.mice[mouse as usize] == Some(Cell::CENTRE)
            }
            CatAction::EndTurn => true,
            _ => false,
        }
    }

    fn allows_rotation(&self, tile: Tile, way: Way) -> bool {
        self.points > 0 && tile != Tile::Centre && !self.table.is_banned(tile, way)
    }

    /// A forced cat spends every point, unless house tiles have left it a cell with no open side.
    fn must_walk_on(&self, from: Cell, points_left: u8) -> bool {
        self.table.forced.is_some()
            && points_left > 0
            && !self.table.maze.for_cat().walled_in().contains(from)
    }

    /// Why the cat could not eat there with so many points left, even if a mouse is there.
    pub fn obstacle_to_eating(&self, cell: Cell, points_left: u8) -> Option<Obstacle> {
        if self.table.round == 1 {
            Some(Obstacle::FirstRound)
        } else {
            self.must_walk_on(cell, points_left).then_some(Obstacle::ForcedStepsLeft)
        }
    }

    /// The passages of the side to play.
    pub fn passages(&self) -> Passages {
        let maze = &self.table.maze;
        if self.table.phase == CatPhase::CatTurn { maze.for_cat() } else { maze.for_mice() }
    }

    /// Where this mouse, or else the cat, stands, if it is free to step.
    pub fn walker(&self, mouse: Option<Mouse>) -> Option<Cell> {
        match (self.table.phase, mouse) {
            (CatPhase::CatTurn, None) => Some(self.cat),
            (CatPhase::MiceTurn, Some(mouse)) if !self.table.resting[mouse as usize] => {
                self.table.mice[mouse as usize]
            }
            _ => None,
        }
    }

    pub fn cost_of_move(&self, mouse: Option<Mouse>, to: Cell) -> Option<u8> {
        self.passages().cost_within(self.walker(mouse)?, to, self.points)
    }

    /// Every legal move, with its cost.
    pub fn reach(&self) -> Vec<Reach> {
        let (mice, mut reach) = (self.table.mouse_cells(), Vec::with_capacity(self.usual_moves()));
        self.for_each_move(|mouse, to, cost| {
            let meal = match mouse {
                Some(_) => self.table.cheeses.contains(to),
                None => {
                    mice.contains(to) && self.obstacle_to_eating(to, self.points - cost).is_none()
                }
            };
            reach.push(Reach { mouse, to, cost, meal });
        });
        reach
    }

    /// Enough for most positions, so that a list is allocated once. No more, since a socket keeps it.
    fn usual_moves(&self) -> usize {
        let for_each_point = if self.table.phase == CatPhase::CatTurn { 5 } else { 14 };
        usize::from(self.points) * for_each_point
    }

    fn for_each_move(&self, mut visit: impl FnMut(Option<Mouse>, Cell, u8)) {
        let passages = self.passages();
        for mouse in [None].into_iter().chain(Mouse::ALL.map(Some)) {
            if let Some(from) = self.walker(mouse) {
                passages.reach(from, self.points).for_each(|(to, cost)| visit(mouse, to, cost));
            }
        }
    }

    /// Every action that [`Self::allows`].
    pub fn legal(&self) -> Vec<CatAction> {
        let placements = |cells: Cells, place: fn(Cell) -> _| cells.iter().map(place).collect();
        match self.table.phase {
            CatPhase::Hide => {
                placements(Cells::of_tile(Tile::Centre), |cell| CatAction::Hide { cell })
            }
            CatPhase::PlaceMice => {
                placements(self.table.room_for_mice(), |cell| CatAction::PlaceMouse { cell })
            }
            CatPhase::PlaceCheese => {
                placements(self.table.room_for_cheese(), |cell| CatAction::PlaceCheese { cell })
            }
            CatPhase::CatTurn | CatPhase::MiceTurn => self.legal_in_play(),
            CatPhase::Over => Vec::new(),
        }
    }

    fn legal_in_play(&self) -> Vec<CatAction> {
        let mut legal = Vec::with_capacity(self.usual_moves() + USUAL_OTHER_ACTIONS);
        self.for_each_move(|mouse, to, _| legal.push(CatAction::Move { mouse, to }));
        let mut offer = |action| legal.extend(self.allows(action).then_some(action));
        for paws in self.table.paws.face_up() {
            offer(CatAction::Token { paws });
            offer(CatAction::Force { paws });
        }
        for tile in Tile::ALL {
            Way::BOTH.into_iter().for_each(|way| offer(CatAction::Rotate { tile, way }));
        }
        for (mouse, _) in self.table.living_mice() {
            offer(CatAction::Eat { mouse });
            offer(CatAction::Free { mouse });
        }
        if self.table.obstacle_to(Power::Dig).is_none() {
            self.table.diggable_walls().for_each(|wall| offer(CatAction::Dig { wall }));
        }
        offer(CatAction::Reveal);
        offer(CatAction::EndTurn);
        legal
    }
}
