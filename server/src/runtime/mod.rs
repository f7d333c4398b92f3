//! Rooms in memory. One task drives each: it checks a message, commits it, and then publishes.

mod analysis;
mod audience;
mod bots;
mod clock;
mod commands;
mod commit;
mod delay;
mod delivery;
mod driver;
mod inbox;
mod jobs;
mod joined;
mod load;
mod registry;
mod services;
mod subscriber;
mod system;
mod tasks;
mod warnings;
mod workers;

pub use clock::Clock;
pub use delay::{ExactTimer, release_time, sleep_exactly_until};
pub use inbox::{Joiner, RequestError, RoomCommand, RoomHandle};
pub use registry::Rooms;
pub use services::{CommitMetrics, Services};
pub use subscriber::{Fill, FrameSink, as_json};
pub use system::System;
pub use tasks::{Tasks, every};
pub use warnings::{Warning, Warnings};
pub use workers::Workers;
