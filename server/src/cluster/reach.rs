//! Which other nodes this one can get through to.
//!
//! A cut that drops packets without a word leaves a relay open and silent, and both leases held.

use std::time::Duration;

use futures_util::future::join_all;
use tokio::time::{MissedTickBehavior, interval};

use super::lease::Cluster;
use crate::store::Node;

const PROBE_EVERY: Duration = Duration::from_secs(1);
const PROBE_WAIT: Duration = Duration::from_millis(1500);

/// Any answer will do, so it asks for what costs the least: a refusal.
async fn answers(client: &reqwest::Client, node: &Node) -> bool {
    let probe =
        || client.get(format!("http://{}/nodes/commands", node.address)).timeout(PROBE_WAIT).send();
    // Twice, so that one lost packet closes no relay.
    probe().await.is_ok() || probe().await.is_ok()
}

impl Cluster {
    pub async fn keep_probing(&self) {
        let mut probes = interval(PROBE_EVERY);
        probes.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            probes.tick().await;
            let mut others = self.alive.borrow().clone();
            others.retain(|node| node.id != self.own.id);
            let answered = join_all(others.iter().map(|node| answers(&self.client, node))).await;
            let mut unreachable = Vec::new();
            for (node, has_answered) in others.iter().zip(answered) {
                let was_unreachable = self.unreachable.borrow().contains(&node.id);
                match (has_answered, was_unreachable) {
                    (false, false) => tracing::warn!(
                        "cannot get through to the node at {}, so players of its rooms must dial again",
                        node.address
                    ),
                    (true, true) => tracing::info!("the node at {} answers again", node.address),
                    _ => {}
                }
                unreachable.extend((!has_answered).then_some(node.id));
            }
            if *self.unreachable.borrow() != unreachable {
                self.unreachable.send_replace(unreachable);
            }
        }
    }

    /// Returns as soon as `node` does not answer, which may be at once.
    pub async fn loss_of(&self, node: &Node) {
        self.unreachable.subscribe().wait_for(|ids| ids.contains(&node.id)).await.ok();
    }
}
