//! This node's place among several that share PostgreSQL, and nothing else.
//!
//! A node holds one lease, on the database's clock, and owns a room while the room names it and
//! the lease lasts. Taking a room raises its epoch, and every commit is conditional on the epoch,
//! so an owner that was only paused cannot commit once the room has moved on.

use std::sync::Arc;
use std::time::Duration;

use sha2::{Digest, Sha256};
use tablee_protocol::CloseCode;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};

use crate::app::App;
use crate::store::{Node, Store, StoreError};

pub const PASS_HEADER: &str = "x-tablee-pass";
pub const ERRAND_HEADER: &str = "x-tablee-errand";
/// How long the rooms of a node that died stay out of reach.
const LEASE: Duration = Duration::from_secs(5);
const RENEW_EVERY: Duration = Duration::from_secs(1);

pub struct Cluster {
    pub own: Node,
    /// The store's secret for passes.
    key: String,
    /// The nodes whose lease held at the last renewal.
    alive: watch::Sender<Vec<Node>>,
}

impl Cluster {
    pub async fn join(store: &Store, own: Node, key: String) -> Result<Self, StoreError> {
        store.register_node(&own, LEASE).await?;
        Ok(Self { own, key, alive: watch::Sender::new(Vec::new()) })
    }

    /// Good for one purpose on one run of one node, so that it is of no use to whoever else may
    /// come to hold that node's address.
    pub fn pass(&self, node: i64, purpose: &str) -> String {
        let inner = Sha256::digest(format!("{} {node} {purpose}", self.key));
        hex::encode(Sha256::new().chain_update(&self.key).chain_update(inner).finalize())
    }

    pub fn accepts(&self, pass: &str, purpose: &str) -> bool {
        // Compared by hash, so that the time taken tells nothing of the pass.
        Sha256::digest(pass) == Sha256::digest(self.pass(self.own.id, purpose))
    }

    /// Returns once a renewal finds that this node's lease has run out.
    pub async fn death_of(&self, node: i64) {
        let mut alive = self.alive.subscribe();
        while alive.changed().await.is_ok() && alive.borrow().iter().any(|other| other.id == node) {
        }
    }
}

pub async fn keep_lease(app: Arc<App>) {
    let Some(cluster) = &app.cluster else { return };
    let (mut renewals, mut held_until) = (interval(RENEW_EVERY), Some(Instant::now() + LEASE));
    renewals.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while app.stopping.run_until_cancelled(renewals.tick()).await.is_some() {
        let asked_at = Instant::now();
        let renewed = match held_until {
            Some(_) => timeout(LEASE / 2, app.store.renew_node(&cluster.own, LEASE)).await,
            None => timeout(LEASE / 2, app.store.register_node(&cluster.own, LEASE)).await,
        };
        match renewed {
            Ok(Ok(())) => held_until = Some(asked_at + LEASE),
            Ok(Err(StoreError::Conflict)) => held_until = Some(asked_at),
            _ => {}
        }
        if held_until.take_if(|until| *until <= Instant::now()).is_some() {
            // Others may own them by now, and their viewers here would be told nothing more.
            tracing::warn!("this node's lease ran out, so it lets go of its rooms");
            app.rooms.close_all(CloseCode::TryAgain).await;
        }
        if let Ok(Ok(alive)) = timeout(RENEW_EVERY, app.store.nodes()).await {
            cluster.alive.send_replace(alive);
        }
    }
    // A renewal may have crossed the one in `Server::stop`.
    let _ = app.store.retire_node(&cluster.own).await;
}
