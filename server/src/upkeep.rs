//! What the server does as time passes: it measures downtime, wakes rooms and clears out old ones.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::{Interval, MissedTickBehavior, interval};

use crate::Millis;
use crate::app::App;
use crate::live::{self, Errand};
use crate::store::{StoreError, Uptime};

/// After a crash, a clock may get this much back.
const BEAT_EVERY: Duration = Duration::from_secs(5);
const ERRANDS_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Millis = 60 * 60 * 1000;
const DAY: Millis = 24 * SWEEP_EVERY;

#[derive(Default)]
pub struct Pulse {
    /// Whether the last beat reached the store. If not, the time since the one before is downtime.
    held: bool,
    uptime: Uptime,
}

impl Pulse {
    pub async fn beat(&mut self, app: &App) {
        let patience = match (self.held, &app.cluster) {
            (true, _) => Millis::MAX,
            (false, None) => 0,
            // A recent beat is then another node's, and play has gone on there.
            (false, Some(_)) => BEAT_EVERY.as_millis() as Millis * 2,
        };
        self.held = app.store.beat(app.context.now(), patience).await.is_ok();
        self.uptime = app.store.uptime().await.unwrap_or(self.uptime);
        app.context.note_uptime(self.uptime, self.held);
    }

    pub async fn run(mut self, app: Arc<App>) {
        let mut beats = every(BEAT_EVERY);
        while app.stopping.run_until_cancelled(beats.tick()).await.is_some() {
            self.beat(&app).await;
        }
        self.beat(&app).await;
    }
}

fn every(period: Duration) -> Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

pub async fn run_errands(app: Arc<App>) {
    let rounds = async {
        let (mut ticks, mut swept_at) = (every(ERRANDS_EVERY), None);
        loop {
            ticks.tick().await;
            let _ = run_what_is_due(&app).await;
            let now = app.context.now();
            if swept_at.is_none_or(|at| now - at >= SWEEP_EVERY) && sweep(&app).await.is_ok() {
                swept_at = Some(now);
            }
            app.limits.forget_the_quiet();
        }
    };
    app.stopping.run_until_cancelled(rounds).await;
}

async fn run_what_is_due(app: &Arc<App>) -> Result<(), StoreError> {
    for room in app.store.rooms_due(app.context.moment().uptime()).await? {
        if !app.rooms.holds(room) {
            let _ = live::send(app, room, Errand::Wake).await;
        }
    }
    for (player, is_removal) in app.store.orders().await? {
        if is_removal {
            let _ = live::forget(app, player).await;
        } else if live::tell_rooms_of(app, Errand::Rename(player)).await.is_ok() {
            app.store.finish_rename(player).await?;
        }
    }
    Ok(())
}

/// Retention counts uptime, so that a server that was off for a year has lost nothing.
async fn sweep(app: &Arc<App>) -> Result<(), StoreError> {
    let (config, uptime) = (&app.config, app.context.moment().uptime());
    for (days, finished, errand) in [
        (config.abandon_after, false, Errand::Abandon),
        (config.delete_after, true, Errand::Delete),
    ] {
        if days > 0 {
            for room in
                app.store.rooms_untouched(uptime - Millis::from(days) * DAY, finished).await?
            {
                let _ = live::send(app, room, errand).await;
            }
        }
    }
    app.limits.stored_rooms.store(app.store.room_count().await?, Ordering::Relaxed);
    Ok(())
}
