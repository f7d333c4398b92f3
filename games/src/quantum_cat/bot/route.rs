//! What the cat can do with its turn, and the actions that get it done.

use tablee_protocol::quantum_cat::{CatAction, Cell, Tile, Way};

use super::threat;
use crate::quantum_cat::cells::Cells;
use crate::quantum_cat::cloud::Walks;
use crate::quantum_cat::position::Position;

/// The part of a turn that the mice will see: a token and rotations. The steps are left open.
#[derive(Clone)]
pub struct PartialTurn {
    pub rotations: Vec<(Tile, Way)>,
    /// With the token taken and the tiles turned.
    pub position: Position,
    walks: Walks,
}

impl PartialTurn {
    /// One for each token that the cat can play, or is playing.
    pub fn all_from(start: &Position) -> Vec<Self> {
        let with_token = |paws| {
            let mut position = *start;
            if start.token.is_none() {
                position.play(CatAction::Token { paws }, None);
            }
            let walks = Walks::begin(position.cat.into(), position.points, &position.table.maze);
            Self { rotations: Vec::new(), position, walks }
        };
        let tokens = start.table.paws.face_up();
        tokens.filter(|&paws| start.token.is_none_or(|held| held == paws)).map(with_token).collect()
    }

    /// This turn with each further rotation.
    pub fn with_a_rotation(&self) -> impl Iterator<Item = Self> {
        let allowed =
            |&(tile, way): &(Tile, Way)| self.position.allows(CatAction::Rotate { tile, way });
        threat::rotations().filter(allowed).map(|(tile, way)| {
            let mut next = self.clone();
            next.rotations.push((tile, way));
            next.position.play(CatAction::Rotate { tile, way }, None);
            next.walks.rotate(tile, way, &next.position.table.maze);
            next
        })
    }

    pub fn ends(&self) -> Cells {
        self.walks.ends(self.position.table.forced.is_some())
    }

    /// The ends on which the cat can eat.
    pub fn meals(&self) -> Cells {
        let hungry = self.position.obstacle_to_eating(self.position.cat, 0).is_none();
        if hungry { self.ends() & self.position.table.mouse_cells() } else { Cells::NONE }
    }

    /// The action that ends the turn on `cell`: a meal, if there is one.
    pub fn last_action(&self, cell: Cell) -> CatAction {
        let mut mice = self.position.table.living_mice();
        let prey = mice.find(|&(_, at)| at == cell && self.meals().contains(cell));
        prey.map_or(CatAction::EndTurn, |(mouse, _)| CatAction::Eat { mouse })
    }

    /// The whole turn from `start`, ending on one of [`Self::ends`].
    pub fn actions(&self, start: &Position, goal: Cell) -> Option<Vec<CatAction>> {
        let token = self.position.token.filter(|_| start.token.is_none());
        let mut actions = Vec::from_iter(token.map(|paws| CatAction::Token { paws }));
        let mut position = *start;
        actions.iter().for_each(|&action| position.play(action, None));
        actions.extend(route(&position, &self.rotations, goal)?);
        actions.push(self.last_action(goal));
        Some(actions)
    }
}

/// Steps with these rotations among them, after which the turn can end on `goal`.
fn route(position: &Position, rotations: &[(Tile, Way)], goal: Cell) -> Option<Vec<CatAction>> {
    if rotations.is_empty() && position.cat == goal && position.allows(CatAction::EndTurn) {
        return Some(Vec::new());
    }
    let rotation = rotations.first().map(|&(tile, way)| (CatAction::Rotate { tile, way }, 1));
    let steps = position.points - rotations.len() as u8;
    let mut cells: Vec<Cell> =
        position.passages().reach(position.cat, steps).map(|(to, _)| to).collect();
    cells.sort_by_key(|&to| to != goal);
    let moves = cells.into_iter().map(|to| (CatAction::Move { mouse: None, to }, 0));
    rotation.into_iter().chain(moves).find_map(|(action, rotated)| {
        let mut next = *position;
        next.play(action, None);
        Some([vec![action], route(&next, &rotations[rotated..], goal)?].concat())
    })
}
