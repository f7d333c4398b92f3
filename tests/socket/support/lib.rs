//! What the socket, crash and load tests share: servers to start, and clients to play on them.

#![allow(clippy::unwrap_used)]

mod api;
mod binary;
mod client;
mod club;
mod duel;
mod fake_time;
mod faults;
mod in_process;
mod lean;
mod postgres;
mod process;
mod push_service;
mod regular;

pub use api::Api;
pub use client::Client;
pub use club::Club;
pub use duel::Duel;
pub use fake_time::FakeTime;
pub use faults::{Fault, FaultyDatabase};
pub use in_process::{FixedEnvironment, TestServer};
pub use postgres::Postgres;
pub use process::{Process, tablee};
pub use push_service::{Push, PushService};
pub use regular::Regular;

/// How long a test waits for an event before it calls it lost.
pub const PATIENCE: std::time::Duration = std::time::Duration::from_secs(30);

/// Waits for something that announces itself with no event.
pub async fn eventually(mut holds: impl AsyncFnMut() -> bool) {
    let mut checks = tokio::time::interval(std::time::Duration::from_millis(10));
    let waiting = async {
        while !holds().await {
            checks.tick().await;
        }
    };
    tokio::time::timeout(PATIENCE, waiting).await.expect("it never came to hold");
}
