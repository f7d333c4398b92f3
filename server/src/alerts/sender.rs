//! Empties the store's queue of alerts, away from the rooms. Every node runs one.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, Semaphore};
use tokio::task::JoinSet;
use tracing::Instrument;

use super::push::{ANSWER_WAIT, Answer, Push};
use super::services::Endpoint;
use crate::room::Millis;
use crate::room::time::{DAY, HOUR, SECOND};
use crate::runtime::{Clock, Warning, Warnings, every};
use crate::store::{AlertId, QueuedAlert, Store, StoreError};

/// For retries, and for what a node that died has left.
const PERIOD: Duration = Duration::from_secs(1);
/// Each service has its own, so that one that hangs delays no other.
const SLOTS_PER_SERVICE: usize = 64;
/// How long an alert is left to the node that took it.
const LEASE: Millis = 2 * ANSWER_WAIT.as_millis() as Millis;
/// It doubles with each failure.
const FIRST_RETRY: Millis = 2 * SECOND;
const LAST_RETRY: Millis = HOUR;
const GIVE_UP_AFTER: Millis = DAY;

#[derive(Clone)]
pub struct Sender {
    pub store: Store,
    pub clock: Arc<Clock>,
    /// With `None`, alerts are dropped.
    pub push: Option<Arc<Push>>,
    pub warnings: Arc<Warnings>,
}

/// The alerts that this node is sending, or that wait for a slot.
#[derive(Default)]
struct UnderWay {
    tasks: JoinSet<AlertId>,
    alerts: HashSet<AlertId>,
    /// By service. Alerts that will be dropped have none.
    slots: HashMap<Option<String>, Arc<Semaphore>>,
}

impl Sender {
    pub async fn run(self, alert_queued: Arc<Notify>) {
        let mut under_way = UnderWay::default();
        let mut ticks = every(PERIOD);
        loop {
            tokio::select! {
                _ = ticks.tick() => {}
                () = alert_queued.notified() => {}
            }
            while let Some(ended) = under_way.tasks.try_join_next() {
                // One that panicked stays listed, and so is not tried again.
                if let Ok(alert) = ended {
                    under_way.alerts.remove(&alert);
                }
            }
            if let Err(error) = self.start_due_alerts(&mut under_way).await {
                tracing::warn!("alerts must wait: {error}");
                ticks.tick().await;
            }
        }
    }

    async fn start_due_alerts(&self, under_way: &mut UnderWay) -> Result<(), StoreError> {
        for (id, endpoint) in self.store.due_alerts(self.clock.now().uptime).await? {
            if !under_way.alerts.insert(id.clone()) {
                continue;
            }
            // The operator may have taken its service off the list since.
            let endpoint = self.push.as_ref().and_then(|push| push.allowed_endpoint(&endpoint));
            let slots = under_way.slots.entry(endpoint.as_ref().map(|it| it.service.clone()));
            let slots =
                slots.or_insert_with(|| Arc::new(Semaphore::new(SLOTS_PER_SERVICE))).clone();
            let sender = self.clone();
            under_way.tasks.spawn(async move {
                let _slot = slots.acquire().await;
                if let Err(error) = sender.send(&id, endpoint).instrument(id.room.span()).await {
                    tracing::warn!("an alert may be late, or be sent twice: {error}");
                }
                id
            });
        }
        Ok(())
    }

    async fn send(&self, id: &AlertId, endpoint: Option<Endpoint>) -> Result<(), StoreError> {
        let uptime = self.clock.now().uptime;
        let Some(alert) = self.store.take_alert(id, uptime, uptime + LEASE).await? else {
            return Ok(());
        };
        let Some((push, endpoint)) = self.push.as_ref().zip(endpoint) else {
            return self.store.finish_alert(id).await;
        };
        let answer = push.send(&alert, &endpoint, self.clock.now().wall).await;
        self.report(endpoint.service, &answer);
        self.heed(answer, id, &alert).await
    }

    fn report(&self, service: String, answer: &Answer) {
        match answer {
            Answer::Accepted | Answer::Gone => {
                self.warnings.withdraw(Warning::AlertsFailing { service, why: String::new() });
            }
            Answer::TryLater { why, .. } | Answer::Refused(why) => {
                self.warnings.raise(Warning::AlertsFailing { service, why: why.clone() });
            }
        }
    }

    async fn heed(
        &self,
        answer: Answer,
        id: &AlertId,
        alert: &QueuedAlert,
    ) -> Result<(), StoreError> {
        let now = self.clock.now().uptime;
        match answer {
            Answer::Accepted => self.store.finish_alert(id).await,
            Answer::Gone => self.store.end_subscription(&id.subscription).await,
            Answer::TryLater { wait, .. } if now - alert.queued_at < GIVE_UP_AFTER => {
                let backoff = (FIRST_RETRY << alert.attempts.min(16)).min(LAST_RETRY);
                self.store.put_off_alert(id, now + wait.clamp(backoff, GIVE_UP_AFTER)).await
            }
            Answer::TryLater { why, .. } | Answer::Refused(why) => {
                tracing::warn!("an alert was dropped: {why}");
                self.store.finish_alert(id).await
            }
        }
    }
}
