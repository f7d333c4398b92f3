//! Abandons and deletes old rooms and clubs. It counts uptime, so a server that was off has lost nothing.

use std::sync::Arc;
use std::time::Duration;

use tracing::Instrument;

use crate::limits::Limits;
use crate::room::Millis;
use crate::room::time::{DAY, HOUR};
use crate::runtime::{Clock, RoomCommand, Rooms, every};
use crate::store::{Expiry, Store, StoreError};

const SWEEP_EVERY: Millis = HOUR;
const CHECK_EVERY: Duration = Duration::from_secs(2);

pub struct Retention {
    pub store: Store,
    pub rooms: Rooms,
    pub clock: Arc<Clock>,
    pub limits: Arc<Limits>,
    /// In days. 0 is never.
    pub abandon_after: u16,
    pub delete_after: u16,
}

impl Retention {
    pub async fn run(self) {
        let mut ticks = every(CHECK_EVERY);
        let mut swept_at = None;
        loop {
            ticks.tick().await;
            self.limits.forget_idle_addresses();
            let uptime = self.clock.now().uptime;
            if swept_at.is_some_and(|at| uptime - at < SWEEP_EVERY) {
                continue;
            }
            match self.sweep(uptime).await {
                Ok(()) => swept_at = Some(uptime),
                Err(error) => tracing::warn!("cannot look for old rooms: {error}"),
            }
        }
    }

    async fn sweep(&self, uptime: Millis) -> Result<(), StoreError> {
        for (days, finished) in [(self.abandon_after, false), (self.delete_after, true)] {
            if days > 0 {
                let untouched_since = uptime - Millis::from(days) * DAY;
                self.expire(Expiry { untouched_since, finished }).await?;
            }
        }
        if self.delete_after > 0 {
            for club in
                self.store.unused_clubs(uptime - Millis::from(self.delete_after) * DAY).await?
            {
                self.store.begin_club_deletion(club).await?;
            }
        }
        self.limits.set_stored_rooms(self.store.room_count().await?);
        Ok(())
    }

    async fn expire(&self, expiry: Expiry) -> Result<(), StoreError> {
        let mut last = None;
        loop {
            let batch = self.store.expired_rooms(expiry, last).await?;
            for &room in &batch {
                let expired = self.rooms.send(room, RoomCommand::Expire(expiry));
                if let Err(refusal) = expired.instrument(room.span()).await {
                    let code = refusal.code;
                    tracing::warn!(parent: &room.span(), ?code, "an old room stays until the next sweep");
                }
            }
            last = batch.last().copied();
            if last.is_none() {
                return Ok(());
            }
        }
    }
}
