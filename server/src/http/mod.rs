//! HTTP: connections, the routes, and a file for each group of handlers.

pub mod addresses;
mod body;
mod connections;
mod error;
mod extract;
mod gate;
mod info;
mod leaderboard;
mod lists;
mod nodes;
mod pages;
mod players;
mod replays;
mod rooms;
mod routes;
mod state;

pub use connections::{Listener, Service};
pub use routes::{route_list, service};
pub(crate) use state::HttpState;
