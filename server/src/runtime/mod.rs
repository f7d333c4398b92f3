//! Rooms in memory. One task drives each: it checks a message, commits it, and then publishes.

mod analysis;
mod audience;
mod bots;
mod clock;
mod commands;
mod delivery;
mod driver;
mod inbox;
mod jobs;
mod load;
mod messages;
mod registry;
mod services;
mod subscriber;
mod system;
mod tasks;
mod warnings;
mod workers;

pub use clock::Clock;
pub use inbox::{FromSocket, Joiner, RequestError, RoomCommand, RoomHandle};
pub use registry::Rooms;
pub use services::{CommitMetrics, Services};
pub use subscriber::Update;
pub use system::System;
pub use tasks::{Tasks, every};
pub use warnings::{Warning, Warnings};
pub use workers::Workers;
