//! Clubs: their standings, the pairing of rounds, and the feed that keeps their pages live.
//!
//! A club lives in the store alone, so any node can serve it. Its tables are ordinary rooms.

mod feed;
mod history;
mod pairing;
#[cfg(test)]
mod pairing_tests;
mod tables;
mod view;

use std::sync::Arc;

pub use feed::Feeds;
use tablee_protocol::{ErrorCode, Refusal};
pub use tables::Match;
pub use view::{Snapshot, brief};

use crate::limits::{Limits, PRESENT_FOR};
use crate::room::{ClubCode, Environment, PlayerId};
use crate::runtime::{Clock, RoomCommand, Rooms};
use crate::store::{Store, StoreError};

#[derive(Clone)]
pub struct Clubs {
    pub(crate) store: Store,
    pub rooms: Rooms,
    pub clock: Arc<Clock>,
    pub limits: Arc<Limits>,
    pub environment: Arc<dyn Environment>,
}

impl Clubs {
    pub async fn read(&self, club: ClubCode) -> Result<Snapshot, Refusal> {
        let stored = self.store.club(club).await?.ok_or(ErrorCode::UnknownClub)?;
        Ok(Snapshot::new(stored, self.clock.now()))
    }

    pub async fn mark_present(&self, club: ClubCode, player: PlayerId) -> Result<(), StoreError> {
        let now = self.clock.now().uptime;
        self.store.mark_present(club, player, now, now + PRESENT_FOR).await
    }

    /// Deletes a batch of a deleted club's tables, or else the club. Upkeep calls it until it is gone.
    pub async fn clear_away(&self, club: ClubCode) -> Result<(), Refusal> {
        let tables = self.store.some_club_tables(club).await?;
        if tables.is_empty() {
            return Ok(self.store.finish_club_deletion(club).await?);
        }
        self.rooms.send_to_each(tables, RoomCommand::Delete).await
    }
}
