//! The server's pulse: it measures downtime, and wakes rooms that have something due.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{MissedTickBehavior, interval};

use crate::Millis;
use crate::app::App;
use crate::live::{self, Errand};
use crate::store::Uptime;

/// After a crash, a clock may get this much back.
const BEAT_EVERY: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Pulse {
    /// Whether the last beat reached the store. If not, the time since the one before is downtime.
    held: bool,
    uptime: Uptime,
}

impl Pulse {
    pub async fn beat(&mut self, app: &App) {
        let patience = if self.held { Millis::MAX } else { 0 };
        self.held = app.store.beat(app.context.now(), patience).await.is_ok();
        self.uptime = app.store.uptime().await.unwrap_or(self.uptime);
        app.context.note_uptime(self.uptime, self.held);
    }

    pub async fn run(mut self, app: Arc<App>) {
        let mut beats = interval(BEAT_EVERY);
        beats.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while app.stopping.run_until_cancelled(beats.tick()).await.is_some() {
            self.beat(&app).await;
            for room in app.store.rooms_due(app.context.moment().uptime()).await.unwrap_or_default()
            {
                if !app.rooms.holds(room) {
                    let _ = live::send(&app, room, Errand::Wake).await;
                }
            }
        }
        self.beat(&app).await;
    }
}
