//! The rules of Tablée's games. Pure: no I/O, no async and no clock.
//!
//! A game's true state is neither `Serialize` nor `Debug`. It leaves this crate only as a
//! viewer's [`Picture`](tablee_protocol::Picture).

pub mod arena;
mod bot;
pub mod boucles;
mod chance;
mod dice;
mod erased;
mod game;
mod job;
mod options;
pub mod quantum_cat;
mod registry;
pub mod replay;
pub mod review;
mod rules;
mod setup;
pub mod shunt;
mod standing;
mod target;
#[cfg(test)]
mod version_tests;

pub use bot::{Bot, Sight, Thinker};
pub use chance::{Chance, Draws};
pub use dice::{Dice, Seed};
pub use game::{Game, Played};
pub use job::Job;
pub use options::Options;
pub use rules::{Detail, Rules, Seen, Verdict, Viewer};
pub use setup::Setup;
pub use standing::{Order, Standing};
