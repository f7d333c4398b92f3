//! Quantum Cat on the wire.

mod action;
mod board;
mod view;

pub use action::{CatAction, CatEvent, CatOptions, Mouse, Paw};
pub use board::{Cell, Edge, Side, Tile, Way};
pub use view::{
    BoxView, CatPhase, CatView, LastSeen, MouseView, Obstacle, PawView, Power, PowerView, Reach,
    Rotation,
};
