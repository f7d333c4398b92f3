//! Rebuilds, from a seat's history, all that the seat knows.

use tablee_protocol::Seat;
use tablee_protocol::quantum_cat::{CatAction, CatEvent, CatPhase, CatView, Cell};

use super::belief::Belief;
use crate::quantum_cat::cloud::Cloud;
use crate::quantum_cat::position::Position;
use crate::quantum_cat::table::Table;
use crate::quantum_cat::tiles::TileSet;

pub struct Memory {
    /// For the mice, its cat is a stand-in that no search reads.
    pub position: Position,
    /// These two come from public events alone, so the cat knows what the mice can think.
    pub cloud: Cloud,
    pub belief: Belief,
}

impl Memory {
    pub fn recall(view: &CatView, history: &[CatEvent]) -> Self {
        let house = view.house.as_deref();
        let dealt = TileSet::of(house).deal(view.maze, view.tunnelling);
        let table = Table::new(dealt, view.mouse_box.is_some(), house);
        let position =
            Position { table, cat: Cell::CENTRE, boxed_mouse_lives: false, token: None, points: 0 };
        let mut memory =
            Self { position, cloud: Cloud::new(table.maze), belief: Belief::even(Cell::CENTRE) };
        let mut steps = 0;
        for event in history {
            memory.cloud.hear(std::slice::from_ref(event));
            memory.infer(event, &mut steps);
            if let Some(action) = memory.action_behind(event) {
                memory.position.play(action, None);
            }
        }
        memory
    }

    /// `steps` counts the points of the cat's token that are not known to be spent otherwise.
    fn infer(&mut self, event: &CatEvent, steps: &mut u8) {
        let table = &self.position.table;
        match *event {
            CatEvent::Hid { .. }
            | CatEvent::MouseEaten { .. }
            | CatEvent::Revealed { .. }
            | CatEvent::Shown { .. } => {
                self.belief = Belief::even(self.cloud.cells);
            }
            CatEvent::Token { paws, .. } => {
                *steps = paws.0;
                self.belief.doubt_missed_meals(table);
            }
            CatEvent::Rotated { tile, way } => {
                *steps = steps.saturating_sub(1);
                self.belief.rotate(tile, way);
            }
            CatEvent::TurnBegan { seat: Seat::Mice, .. } if table.phase == CatPhase::CatTurn => {
                self.belief = self.belief.after_walk(table, *steps).within(self.cloud.cells);
            }
            _ => {}
        }
    }

    /// The action that caused an event, if it has yet to be played. Notes any secret told.
    fn action_behind(&mut self, event: &CatEvent) -> Option<CatAction> {
        let position = &mut self.position;
        Some(match *event {
            CatEvent::Hid { cell } => CatAction::Hide { cell: cell.unwrap_or(Cell::CENTRE) },
            CatEvent::MousePlaced { cell, .. } => CatAction::PlaceMouse { cell },
            CatEvent::CheesePlaced { cell, .. } => CatAction::PlaceCheese { cell },
            CatEvent::TurnBegan { seat, .. } if position.table.turn() != Some(seat) => {
                CatAction::EndTurn
            }
            CatEvent::Token { paws, forced: false } => CatAction::Token { paws },
            CatEvent::CatMoved { ref path } => CatAction::Move { mouse: None, to: *path.last()? },
            CatEvent::MouseMoved { mouse, ref path } => {
                CatAction::Move { mouse: Some(mouse), to: *path.last()? }
            }
            CatEvent::Rotated { tile, way } => CatAction::Rotate { tile, way },
            CatEvent::MouseEaten { mouse, cell } => {
                position.cat = cell;
                CatAction::Eat { mouse }
            }
            CatEvent::CheeseEaten { mouse, .. } => CatAction::Eat { mouse },
            CatEvent::Dug { wall } => CatAction::Dig { wall },
            CatEvent::Forced { paws } => CatAction::Force { paws },
            CatEvent::Revealed { cell } => {
                position.cat = cell;
                CatAction::Reveal
            }
            CatEvent::Shown { cell } => {
                position.cat = cell;
                return None;
            }
            CatEvent::Freed { mouse, alive } => {
                position.boxed_mouse_lives = alive;
                CatAction::Free { mouse }
            }
            CatEvent::TurnBegan { .. } | CatEvent::Token { .. } | CatEvent::PawGained => {
                return None;
            }
        })
    }
}
