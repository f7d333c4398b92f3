//! HTTP: connections, the routes, and a file for each group of handlers.

mod error;
mod extract;
mod routes;
mod state;

mod transport {
    pub mod agent;
    pub mod body;
    pub mod connections;
    pub mod gate;
    pub mod proxy;
    pub mod upgrade;
}

mod pages {
    pub mod files;
    pub mod preview;
}

mod api {
    pub mod balance;
    pub mod challenges;
    pub mod clubs;
    pub mod devices;
    pub mod info;
    pub mod lists;
    pub mod nodes;
    pub mod opponents;
    pub mod players;
    pub mod private;
    pub mod puzzles;
    pub mod replays;
    pub mod reviews;
    pub mod rooms;
    pub mod subscriptions;
}

pub use routes::{route_list, service};
pub(crate) use state::HttpState;
pub use transport::connections::{Listener, Service};
