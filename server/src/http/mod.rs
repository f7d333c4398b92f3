//! HTTP: connections, the routes, and a file for each group of handlers.

pub mod addresses;
mod body;
mod challenges;
mod clubs;
mod connections;
mod device;
mod error;
mod extract;
mod gate;
mod info;
mod leaderboard;
mod lists;
mod nodes;
mod opponents;
mod pages;
mod players;
mod preview;
mod private;
mod proxy;
mod replays;
mod reviews;
mod rooms;
mod routes;
mod seat_requests;
mod state;
mod subscriptions;

pub use connections::{Listener, Service};
pub use routes::{route_list, service};
pub(crate) use state::HttpState;
