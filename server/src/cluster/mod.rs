//! Several nodes that share PostgreSQL: their leases, and what they say to each other.
//!
//! A node holds one lease, on the database's clock, and owns a room while the room names it and
//! the lease lasts. Taking a room raises its epoch, and every commit is conditional on the epoch,
//! so an owner that was only paused cannot commit once the room has moved on.

mod auth;
mod lease;
mod peers;
mod reach;
mod relay;

pub use auth::SIGNATURE_HEADER;
pub use lease::Cluster;
pub use peers::COMMAND_HEADER;
pub use relay::{RelayError, Relayed};
