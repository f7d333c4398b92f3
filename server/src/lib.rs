//! Tablée's server: rooms, their store, HTTP and sockets.

// An error is handled or logged. Where one means nothing, write `.ok()` and say why.
#![warn(clippy::let_underscore_must_use)]

// The layers, from the top. Each uses only those after it, which `tests/layers.rs` checks.
mod server;

mod http;

mod socket;

mod ops;

mod tunnel;

mod clubs;

mod alerts;

mod runtime;

mod cluster;

pub mod store;

mod outgoing;

mod languages;

mod limits;

mod config;

mod room;

pub use config::{ComposeProxy, Config};
pub use http::route_list;
pub use ops::addresses::addresses_to_open;
pub use ops::operator;
pub use room::{Environment, Millis};
pub use runtime::System;
pub use server::{Server, StartError};
