//! Boucles: paths across a 6×6 board, as a solitaire and as a duel.

mod board;
mod duel;
mod ladder;
mod pieces;
mod solitaire;
pub mod solver;

pub use board::Board;
pub use duel::BouclesDuel;
pub use pieces::Laid;
pub use solitaire::Boucles;
