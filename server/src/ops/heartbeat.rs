//! Keeps the uptime clock ticking, and saves it so that a restart or another node goes on from it.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use crate::room::Millis;
use crate::runtime::{Clock, every};
use crate::store::{Store, StoreError};

/// After a crash, a game's clock may get this much back.
const SAVE_EVERY: Duration = Duration::from_secs(5);
/// Two nodes' uptimes may differ by this much.
const SHARE_EVERY: Duration = Duration::from_secs(1);

pub struct Heartbeat {
    store: Store,
    clock: Arc<Clock>,
    saved_uptime: Millis,
    is_failing: bool,
}

impl Heartbeat {
    pub fn new(store: Store, clock: Arc<Clock>) -> Self {
        Self { store, saved_uptime: clock.now().uptime, clock, is_failing: false }
    }

    /// While this fails, nobody can move either, so the clock stops.
    pub async fn beat(&mut self) {
        match self.save().await {
            Ok(saved) => {
                if self.is_failing {
                    tracing::info!("the store can be written again, and the clocks run on");
                }
                self.is_failing = false;
                self.saved_uptime = saved;
                self.clock.resume(saved);
            }
            Err(error) => {
                if !self.is_failing {
                    tracing::error!("{error}. The clocks stand still until that is mended");
                }
                self.is_failing = true;
                self.clock.stop_at(self.saved_uptime);
            }
        }
    }

    async fn save(&self) -> Result<Millis, StoreError> {
        let now = self.clock.now();
        self.store.save_uptime(now).await?;
        Ok(self.store.uptime().await?.unwrap_or(now.uptime))
    }

    pub async fn run(mut self, has_other_nodes: bool, stopping: CancellationToken) {
        let mut beats = every(if has_other_nodes { SHARE_EVERY } else { SAVE_EVERY });
        beats.reset();
        while stopping.run_until_cancelled(beats.tick()).await.is_some() {
            self.beat().await;
        }
        self.beat().await;
    }
}

/// A task of its own, since a beat may wait a long time for the store.
pub async fn keep_ticking(clock: Arc<Clock>) {
    let mut ticks = every(Clock::TICK);
    loop {
        ticks.tick().await;
        clock.now();
    }
}
