//! One player's WebSocket: reading it, writing it, and its life from hello to close.

mod client;
mod club;
mod hello;
mod parse;
mod relay;
mod session;

pub use client::ClientSocket;
pub use club::ClubSocket;
pub use session::Sockets;
