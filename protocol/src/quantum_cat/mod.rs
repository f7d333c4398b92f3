//! Quantum Cat on the wire.

mod action;
mod board;
mod house;
mod view;

pub use action::{CatAction, CatEvent, CatOptions, CatSetup, Mouse, Path, Paw};
pub use board::{Cell, Edge, Side, Tile, Way};
pub use house::{Drawing, House, Preset, Prices, our_tile, ranges};
pub use view::{
    BoxView, CatPhase, CatView, CloseCall, Footprint, Hindsight, LastSeen, MouseView, NearMiss,
    Obstacle, PawView, Power, PowerView, Reach, Rotation, RotationPreview, Route,
};
