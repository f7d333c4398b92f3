//! Gets a [`RoomCommand`] to the rooms that it is for, on whichever nodes hold them.

use serde::{Deserialize, Serialize};
use tablee_protocol::{ErrorCode, Refusal};
use tracing::Instrument;

use super::registry::Rooms;
use super::task::inbox::{RequestError, RoomCommand};
use crate::room::{PlayerId, RoomCode};
use crate::store::{Node, PlayerChange};

/// What one node sends another.
#[derive(Serialize, Deserialize)]
struct Delivery {
    to: Recipient,
    command: RoomCommand,
}

#[derive(Serialize, Deserialize)]
enum Recipient {
    Room(RoomCode),
    /// Those that are in memory. The others will read the store when they are loaded.
    RoomsOf(PlayerId),
}

impl Rooms {
    /// Has a room run a command, and waits until it is done.
    pub async fn send(&self, room: RoomCode, command: RoomCommand) -> Result<(), Refusal> {
        match self.run_if_here(room, command).await? {
            // An owner has its own alarm.
            Some(owner) if !matches!(command, RoomCommand::Wake) => {
                self.forward(&owner, &Delivery { to: Recipient::Room(room), command }).await
            }
            _ => Ok(()),
        }
    }

    /// Tells a player's rooms of a change that the store already holds. It stays pending there
    /// until upkeep has seen this succeed, so a failure is retried.
    pub async fn announce(&self, player: PlayerId, change: PlayerChange) -> Result<(), Refusal> {
        let command = match change {
            PlayerChange::Deleted => return self.erase(player).await,
            PlayerChange::LeftClub => {
                let tables = self.services.store.tables_to_leave(player).await?;
                return self.send_to_each(tables, RoomCommand::ShutOut(player)).await;
            }
            PlayerChange::Renamed => RoomCommand::Rename(player),
            PlayerChange::LinksRevoked => RoomCommand::CheckTokens(player),
        };
        let delivery = Delivery { to: Recipient::RoomsOf(player), command };
        let mut result = self.deliver_here(&delivery).await;
        if let Some(cluster) = &self.services.cluster {
            for node in cluster.other_nodes().await? {
                let forwarded = self.forward(&node, &delivery).await;
                result = result.and(forwarded);
            }
        }
        result
    }

    /// Runs what another node sent, and passes nothing on.
    pub async fn receive_from_node(&self, delivery: &str) -> Result<(), Refusal> {
        let delivery = serde_json::from_str(delivery).map_err(|_| ErrorCode::Malformed)?;
        self.deliver_here(&delivery).await
    }

    /// One room's failure does not keep the others from hearing.
    pub async fn send_to_each(
        &self,
        rooms: Vec<RoomCode>,
        command: RoomCommand,
    ) -> Result<(), Refusal> {
        let mut result = Ok(());
        for room in rooms {
            let sent = self.send(room, command).await;
            result = result.and(sent);
        }
        result
    }

    async fn erase(&self, player: PlayerId) -> Result<(), Refusal> {
        let rooms = self.services.store.rooms_of(player).await?;
        self.send_to_each(rooms, RoomCommand::Erase(player)).await?;
        Ok(self.services.store.finish_deletion(player).await?)
    }

    async fn deliver_here(&self, delivery: &Delivery) -> Result<(), Refusal> {
        let rooms = match delivery.to {
            Recipient::Room(room) => vec![room],
            Recipient::RoomsOf(player) => {
                let mut rooms = self.services.store.rooms_of(player).await?;
                rooms.retain(|&room| self.holds(room));
                rooms
            }
        };
        for room in rooms {
            if self.run_if_here(room, delivery.command).await?.is_some() {
                return Err(ErrorCode::Unavailable.into());
            }
        }
        Ok(())
    }

    /// Gives the room's owner instead, if that is another node.
    async fn run_if_here(
        &self,
        room: RoomCode,
        command: RoomCommand,
    ) -> Result<Option<Node>, Refusal> {
        match self.run_here(room, command).await {
            Ok(()) => Ok(None),
            Err(RequestError::Elsewhere(owner)) => Ok(Some(owner)),
            // It was deleted meanwhile, which leaves nothing to do.
            Err(RequestError::Refused(refusal)) if refusal.code == ErrorCode::UnknownRoom => {
                Ok(None)
            }
            Err(RequestError::Refused(refusal)) => Err(refusal),
            Err(RequestError::Unloadable(_)) => {
                self.run_on_unloadable(room, command).instrument(room.span()).await?;
                Ok(None)
            }
        }
    }

    /// A log that does not replay must not block an erasure or retention. A log holds no name and
    /// no chat, so one that others share can stay as it is.
    async fn run_on_unloadable(&self, room: RoomCode, command: RoomCommand) -> Result<(), Refusal> {
        let store = &self.services.store;
        let must_go = match command {
            RoomCommand::Erase(player) => store.hosts_and_players(room).await? == [player],
            RoomCommand::Expire(expiry) => expiry.finished,
            RoomCommand::Delete => true,
            RoomCommand::Wake
            | RoomCommand::End
            | RoomCommand::Rule(_)
            | RoomCommand::DropChallenge(_) => {
                return Err(ErrorCode::Unavailable.into());
            }
            RoomCommand::Rename(_)
            | RoomCommand::CheckTokens(_)
            | RoomCommand::ShutOut(_)
            | RoomCommand::DropProjectors => false,
        };
        if must_go {
            store.delete_room(room).await?;
        }
        Ok(())
    }

    async fn forward(&self, node: &Node, delivery: &Delivery) -> Result<(), Refusal> {
        let cluster = self.services.cluster.as_ref().ok_or(ErrorCode::Unavailable)?;
        cluster.send_command(node, &serde_json::json!(delivery).to_string()).await
    }
}
