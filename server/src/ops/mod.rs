//! Keeping a server running: its heartbeat, upkeep, retention, backups, metrics and the operator's commands.

pub mod addresses;
pub mod backups;
pub mod daily_backup;
pub mod erasure;
pub mod heartbeat;
pub mod metrics;
pub mod operator;
pub mod retention;
pub mod status;
pub mod time_zone;
pub mod upkeep;
