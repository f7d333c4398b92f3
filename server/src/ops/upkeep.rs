//! Wakes the rooms that have something due, and finishes changes and deletions that were cut short.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tablee_protocol::Refusal;
use tokio::time::Instant;
use tracing::Instrument;

use super::erasure::Erasure;
use crate::clubs::Clubs;
use crate::room::RoomCode;
use crate::runtime::{Clock, RoomCommand, Rooms, every};
use crate::store::{PlayerChange, Scrub, Store, StoreError};

const PERIOD: Duration = Duration::from_secs(2);
/// A room that cannot be woken is left for this long, so that it does not fill the log.
const RETRY_WAKE_AFTER: Duration = Duration::from_secs(30);

pub struct Upkeep {
    store: Store,
    rooms: Rooms,
    clubs: Clubs,
    clock: Arc<Clock>,
    failed_at: HashMap<RoomCode, Instant>,
}

impl Upkeep {
    pub fn new(store: Store, rooms: Rooms, clubs: Clubs, clock: Arc<Clock>) -> Self {
        Self { store, rooms, clubs, clock, failed_at: HashMap::new() }
    }

    pub async fn run(mut self, mut erasure: Erasure) {
        let mut ticks = every(PERIOD);
        loop {
            ticks.tick().await;
            if let Err(error) = self.wake_due_rooms().await {
                tracing::warn!("cannot look for rooms whose time has come: {error}");
            }
            if let Err(error) = self.announce_changes().await {
                tracing::warn!("cannot finish the changes to players: {error}");
            }
            if let Err(error) = self.store.save_sightings(self.clock.now().wall).await {
                tracing::warn!("cannot save when devices were last seen: {error}");
            }
            if let Err(refusal) = self.clear_deleted_clubs().await {
                tracing::warn!(code = ?refusal.code, "cannot finish deleting a club");
            }
            if let Err(error) = erasure.rebuild_if_idle().await {
                tracing::warn!("traces of deleted data stay in the store's file for now: {error}");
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

    async fn clear_deleted_clubs(&self) -> Result<(), Refusal> {
        for club in self.store.deleted_clubs().await? {
            self.clubs.clear_away(club).await?;
        }
        Ok(())
    }

    async fn announce_changes(&self) -> Result<(), StoreError> {
        let mut deleted = Vec::new();
        for (player, change) in self.store.pending_changes().await? {
            match self.rooms.announce(player, change).await {
                Ok(()) if change == PlayerChange::Deleted => deleted.push(player),
                Ok(()) => self.store.finish_change(player, change).await?,
                Err(refusal) => tracing::warn!(
                    ?change, player = player.0, code = ?refusal.code,
                    "not every room has heard of a change to a player; trying again"
                ),
            }
        }
        // A deletion stays pending until it has reached the files. One scrub serves them all.
        if deleted.is_empty() {
            return Ok(());
        }
        match self.store.scrub(Scrub::Log).await {
            // A reader, such as a backup, will have gone by a later round.
            Err(StoreError::Conflict) => return Ok(()),
            scrubbed => scrubbed?,
        }
        self.store.ask_for_rebuild().await?;
        for player in deleted {
            self.store.finish_change(player, PlayerChange::Deleted).await?;
        }
        Ok(())
    }
}
