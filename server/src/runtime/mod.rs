//! Rooms in memory. One task drives each: it checks a message, commits it, and then publishes.

mod clock;
mod delivery;
mod registry;
mod services;
mod system;
mod tasks;
mod warnings;

mod task {
    pub mod commands;
    pub mod driver;
    pub mod inbox;
    pub mod load;
    pub mod messages;
}

mod sockets {
    pub mod audience;
    pub mod subscriber;
}

mod work {
    pub mod analysis;
    pub mod bots;
    pub mod jobs;
    pub mod workers;
}

pub use clock::Clock;
pub use registry::Rooms;
pub use services::{CommitMetrics, Services};
pub use sockets::subscriber::Update;
pub use system::System;
pub use task::inbox::{FromSocket, Joiner, RequestError, RoomCommand, RoomHandle};
pub use tasks::{Tasks, every};
pub use warnings::{Warning, Warnings};
pub use work::workers::Workers;
