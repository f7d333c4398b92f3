//! What the drivers of all rooms share.

use std::sync::Arc;
use std::time::{Duration, Instant};

use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use tokio::sync::Notify;

use super::clock::Clock;
use super::work::analysis::Reviews;
use super::work::workers::Workers;
use crate::cluster::Cluster;
use crate::room::{Commit, Context, Environment};
use crate::store::{Store, StoreError};

pub struct Services {
    pub(crate) store: Store,
    /// `None` on SQLite, where this is the only node.
    pub cluster: Option<Arc<Cluster>>,
    pub clock: Arc<Clock>,
    pub environment: Arc<dyn Environment>,
    pub workers: Workers,
    pub reviews: Reviews,
    pub metrics: CommitMetrics,
    /// Notified after a commit that may have queued an alert.
    pub alert_queued: Arc<Notify>,
    pub bot_pace: Duration,
    pub limits_chat_rate: bool,
}

impl Services {
    pub(super) async fn commit(
        &self,
        commit: Commit,
        epoch: Option<i64>,
    ) -> Result<(), StoreError> {
        let has_alerts = commit.has_alerts();
        let lines = commit.lines.len() as u64;
        let began = Instant::now();
        self.store.commit(commit, epoch).await.inspect_err(|_| _ = self.metrics.failures.inc())?;
        self.metrics.log_lines.inc_by(lines);
        self.metrics.seconds.observe(began.elapsed().as_secs_f64());
        if has_alerts {
            self.alert_queued.notify_one();
        }
        Ok(())
    }

    pub(super) fn context(&self) -> Context<'_> {
        Context {
            now: self.clock.now(),
            environment: &*self.environment,
            daily_key: &self.clock.calendar.key,
            limits_chat_rate: self.limits_chat_rate,
        }
    }
}

#[derive(Clone)]
pub struct CommitMetrics {
    pub log_lines: Counter,
    pub failures: Counter,
    pub seconds: Histogram,
}

impl Default for CommitMetrics {
    fn default() -> Self {
        let seconds = Histogram::new(exponential_buckets(0.0005, 2.0, 12));
        Self { log_lines: Counter::default(), failures: Counter::default(), seconds }
    }
}
