//! Empties the store's queue of alerts, away from the rooms. Every node runs one.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::task::JoinSet;
use tracing::Instrument;

use super::push::{ANSWER_WAIT, Answer, Push};
use crate::room::Millis;
use crate::room::time::{DAY, HOUR, SECOND};
use crate::runtime::{Clock, every};
use crate::store::{QueuedAlert, Store, StoreError};

/// For retries, and for what a node that died has left.
const PERIOD: Duration = Duration::from_secs(1);
const AT_ONCE: usize = 256;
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
}

impl Sender {
    pub async fn run(self, alert_queued: Arc<Notify>) {
        let mut sending = JoinSet::new();
        let mut ticks = every(PERIOD);
        loop {
            tokio::select! {
                _ = ticks.tick() => {}
                () = alert_queued.notified() => {}
                Some(_) = sending.join_next() => {}
            }
            while sending.try_join_next().is_some() {}
            if let Err(error) = self.start_due_alerts(&mut sending).await {
                tracing::warn!("alerts must wait: {error}");
                ticks.tick().await;
            }
        }
    }

    async fn start_due_alerts(&self, sending: &mut JoinSet<()>) -> Result<(), StoreError> {
        let room_for = (AT_ONCE - sending.len()) as u32;
        for alert in self.store.due_alerts(self.clock.now().uptime, room_for).await? {
            if self.store.take_alert(&alert, self.clock.now().uptime + LEASE).await? {
                let span = alert.room.span();
                sending.spawn(self.clone().send(alert).instrument(span));
            }
        }
        Ok(())
    }

    async fn send(self, alert: QueuedAlert) {
        let answer = match &self.push {
            Some(push) => push.send(&alert, self.clock.now().wall).await,
            None => Answer::Accepted,
        };
        let now = self.clock.now().uptime;
        let noted = match answer {
            Answer::Accepted => self.store.finish_alert(&alert).await,
            Answer::Gone => self.store.end_subscription(&alert.subscription_id).await,
            Answer::TryLater { why, wait } if now - alert.queued_at < GIVE_UP_AFTER => {
                if alert.attempts == 0 {
                    tracing::warn!("an alert will be tried again: {why}");
                }
                let backoff = FIRST_RETRY << alert.attempts.min(16);
                self.store.put_off_alert(&alert, now + backoff.max(wait).min(LAST_RETRY)).await
            }
            Answer::TryLater { why, .. } | Answer::Refused(why) => {
                tracing::warn!("an alert was dropped: {why}");
                self.store.finish_alert(&alert).await
            }
        };
        if let Err(error) = noted {
            tracing::warn!("an alert may be sent twice: {error}");
        }
    }
}
