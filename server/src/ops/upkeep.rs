//! Wakes the rooms that have something due, and retries changes that rooms have yet to hear of.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;
use tracing::Instrument;

use crate::room::RoomCode;
use crate::runtime::{Clock, RoomCommand, Rooms, every};
use crate::store::{Store, StoreError};

const PERIOD: Duration = Duration::from_secs(2);
/// A room that cannot be woken is left for this long, so that it does not fill the log.
const RETRY_WAKE_AFTER: Duration = Duration::from_secs(30);

pub struct Upkeep {
    store: Store,
    rooms: Rooms,
    clock: Arc<Clock>,
    failed_at: HashMap<RoomCode, Instant>,
}

impl Upkeep {
    pub fn new(store: Store, rooms: Rooms, clock: Arc<Clock>) -> Self {
        Self { store, rooms, clock, failed_at: HashMap::new() }
    }

    pub async fn run(mut self) {
        let mut ticks = every(PERIOD);
        loop {
            ticks.tick().await;
            if let Err(error) = self.wake_due_rooms().await {
                tracing::warn!("cannot look for rooms whose time has come: {error}");
            }
            if let Err(error) = self.announce_changes().await {
                tracing::warn!("cannot look for changes to players: {error}");
            }
        }
    }

    async fn wake_due_rooms(&mut self) -> Result<(), StoreError> {
        self.failed_at.retain(|_, at| at.elapsed() < RETRY_WAKE_AFTER);
        for room in self.store.rooms_due(self.clock.now().uptime).await? {
            // A room in memory has its own alarm.
            if self.rooms.holds(room) || self.failed_at.contains_key(&room) {
                continue;
            }
            if let Err(refusal) =
                self.rooms.send(room, RoomCommand::Wake).instrument(room.span()).await
            {
                tracing::warn!(parent: &room.span(), code = ?refusal.code, "cannot wake the room");
                self.failed_at.insert(room, Instant::now());
            }
        }
        Ok(())
    }

    async fn announce_changes(&self) -> Result<(), StoreError> {
        for (player, change) in self.store.pending_changes().await? {
            match self.rooms.announce(player, change).await {
                Ok(()) => self.store.finish_change(player, change).await?,
                Err(refusal) => tracing::warn!(
                    ?change, player = player.0, code = ?refusal.code,
                    "not every room has heard of a change to a player; trying again"
                ),
            }
        }
        Ok(())
    }
}
