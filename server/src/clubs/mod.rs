//! Clubs: their standings, the pairing of rounds, and the feed that keeps their pages live.
//!
//! The store has all of a club, so any node can serve it. Its tables are ordinary rooms.

mod evening;
mod feed;
mod frames;
mod pairing;
#[cfg(test)]
mod pairing_tests;
mod picture;
mod results;
mod tables;

use std::sync::Arc;

use feed::Feeds;
pub use feed::News;
pub use frames::SharedFrame;
pub use picture::Picture;
use tablee_protocol::Refusal;
pub use tables::Match;

use crate::limits::{Limits, PRESENT_FOR};
use crate::room::{ClubCode, Environment, PlayerId};
use crate::runtime::{Clock, RoomCommand, Rooms, Tasks};
use crate::store::{Store, StoreError};

#[derive(Clone)]
pub struct Clubs {
    pub(crate) store: Store,
    pub rooms: Rooms,
    pub clock: Arc<Clock>,
    pub limits: Arc<Limits>,
    pub environment: Arc<dyn Environment>,
    pub tasks: Tasks,
    pub feeds: Feeds,
}

impl Clubs {
    pub async fn mark_present(&self, club: ClubCode, player: PlayerId) -> Result<(), StoreError> {
        let now = self.clock.now().uptime;
        self.store.mark_present(club, player, now, now + PRESENT_FOR).await
    }

    /// Succeeds once no table that the projector was shown sends it anything more.
    pub async fn revoke_projector(&self, club: ClubCode) -> Result<(), Refusal> {
        self.store.revoke_projector(club).await?;
        let picture = self.read(club).await?;
        let rooms = picture.lists.tables.iter().map(|table| table.room.parse());
        self.rooms.send_to_each(rooms.collect::<Result<_, _>>()?, RoomCommand::DropProjectors).await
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
