//! One player's WebSocket: reading it, writing it, and its life from hello to close.

mod client;
mod club;
mod delayed;
mod hello;
mod parse;
mod relay;
mod session;
mod writer;

pub use club::ClubSocket;
pub use session::{Arrival, Sockets};
