//! Tablée's server: rooms, their store, HTTP and sockets.

mod addresses;
mod app;
mod cluster;
mod code;
mod config;
mod daily;
mod dial;
mod environment;
mod http;
mod limits;
mod live;
mod metrics;
mod names;
pub mod operator;
mod room;
mod server;
pub mod store;
mod token;
mod upkeep;
mod workers;

pub use addresses::addresses_to_open;
pub use config::Config;
pub use environment::{Environment, Millis, System};
pub use server::{Server, StartError};
