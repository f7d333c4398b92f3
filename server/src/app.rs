//! What every request, socket and room shares.

use std::net::SocketAddr;

use tablee_protocol::{ErrorCode, Refusal};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::cluster::Cluster;
use crate::limits::Limits;
use crate::live::Rooms;
use crate::metrics::Metrics;
use crate::store::{Player, Store};
use crate::token::TokenHash;
use crate::{Config, environment::Context, workers::Workers};

pub struct App {
    pub config: Config,
    pub address: SocketAddr,
    pub context: Context,
    pub store: Store,
    pub rooms: Rooms,
    pub workers: Workers,
    /// `None` on SQLite, where this is the only node.
    pub cluster: Option<Cluster>,
    pub metrics: Metrics,
    pub limits: Limits,
    pub stopping: CancellationToken,
    /// The tasks that a clean stop waits for.
    pub tasks: TaskTracker,
}

impl App {
    pub async fn player(&self, token: &str) -> Result<Player, Refusal> {
        let player = self.store.player_by_token(&TokenHash::of(token)).await?;
        player.ok_or_else(|| ErrorCode::BadToken.into())
    }
}
