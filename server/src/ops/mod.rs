//! Keeping a server running: its heartbeat, upkeep, retention, metrics and the operator's commands.

pub mod heartbeat;
pub mod metrics;
pub mod operator;
pub mod retention;
pub mod upkeep;
