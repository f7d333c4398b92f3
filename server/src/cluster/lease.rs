//! This node's lease, and which other nodes still hold theirs.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval, timeout};
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::auth::Signer;
use crate::store::{LEASE, Node, Store, StoreError};

const RENEW_EVERY: Duration = Duration::from_secs(1);

pub struct Cluster {
    pub own: Node,
    pub(super) signer: Signer,
    pub(super) client: reqwest::Client,
    store: Store,
    /// The nodes whose lease held at the last renewal.
    pub(super) alive: watch::Sender<Vec<Node>>,
    /// The ids of those among them that this node cannot get through to.
    pub(super) unreachable: watch::Sender<Vec<Uuid>>,
}

impl Cluster {
    pub(crate) async fn join(store: Store, own: Node, key: &str) -> Result<Self, StoreError> {
        store.register_node(&own).await?;
        Ok(Self {
            own,
            signer: Signer::new(key),
            client: crate::outgoing::direct_client(),
            store,
            alive: watch::Sender::default(),
            unreachable: watch::Sender::default(),
        })
    }

    /// Gives up all of this node's rooms at once.
    pub async fn leave(&self) {
        if let Err(error) = within(RENEW_EVERY, self.store.retire_node(&self.own)).await {
            tracing::warn!("cannot give up this node's lease, so it will run out: {error}");
        }
    }

    /// Renews the lease until `stopping`, and calls `on_lapse` each time that it has run out.
    pub async fn keep_lease(&self, stopping: &CancellationToken, on_lapse: impl Fn()) {
        let mut renewals = interval(RENEW_EVERY);
        renewals.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut held_until = Some(Instant::now() + LEASE);
        while stopping.run_until_cancelled(renewals.tick()).await.is_some() {
            let asked_at = Instant::now();
            let renewed = match held_until {
                Some(_) => within(LEASE / 2, self.store.renew_node(&self.own)).await,
                None => within(LEASE / 2, self.store.register_node(&self.own)).await,
            };
            match renewed {
                Ok(()) => held_until = Some(asked_at + LEASE),
                Err(StoreError::Conflict) => held_until = Some(asked_at),
                Err(error) => tracing::warn!("cannot renew this node's lease: {error}"),
            }
            if held_until.is_some_and(|until| until <= Instant::now()) {
                tracing::warn!("this node's lease ran out, so it lets go of its rooms");
                held_until = None;
                on_lapse();
            }
            match within(RENEW_EVERY, self.store.nodes()).await {
                Ok(alive) => drop(self.alive.send_replace(alive)),
                Err(error) => tracing::debug!("cannot list the nodes: {error}"),
            }
        }
        // Again, since a renewal may have crossed the call in `Server::stop`.
        self.leave().await;
    }

    pub async fn other_nodes(&self) -> Result<Vec<Node>, StoreError> {
        let mut nodes = self.store.nodes().await?;
        nodes.retain(|node| node.id != self.own.id);
        Ok(nodes)
    }

    /// Returns once a renewal finds that the lease of `node` has run out.
    pub async fn lapse_of(&self, node: &Node) {
        let mut alive = self.alive.subscribe();
        while alive.changed().await.is_ok() {
            if alive.borrow().iter().all(|other| other.id != node.id) {
                return;
            }
        }
    }
}

async fn within<T>(
    limit: Duration,
    query: impl Future<Output = Result<T, StoreError>>,
) -> Result<T, StoreError> {
    timeout(limit, query).await.map_err(|_| StoreError::Write("it took too long".into()))?
}
