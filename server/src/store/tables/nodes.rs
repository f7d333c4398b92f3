//! Leases, for several nodes on PostgreSQL. They run on the database's clock, not on any node's.

use std::time::Duration;

use uuid::Uuid;

use crate::room::RoomCode;
use crate::store::{Datum, Row, Store, StoreError};

/// How long the rooms of a node that died stay out of reach.
pub const LEASE: Duration = Duration::from_secs(5);

/// The SQL condition on a row of `nodes`. A lease that ends far ahead was taken before the
/// database's clock was set back, and would otherwise hold a dead node's rooms until then.
macro_rules! lease_holds {
    () => {
        "(expires_at > now() AND expires_at < now() + interval '15 s')"
    };
}

#[derive(Clone)]
pub struct Node {
    /// New at each start.
    pub id: Uuid,
    pub address: String,
}

impl From<Uuid> for Datum {
    fn from(id: Uuid) -> Self {
        Self::Text(id.into())
    }
}

impl Node {
    fn from_row(mut row: Row) -> Result<Self, StoreError> {
        let id =
            row.text()?.parse().map_err(|_| StoreError::Damaged("a node with no id".into()))?;
        Ok(Self { id, address: row.text()? })
    }
}

pub enum Claim {
    /// With the epoch that its commits must name.
    Taken(i64),
    OwnedBy(Node),
    NoSuchRoom,
}

impl Store {
    pub async fn register_node(&self, node: &Node) -> Result<(), StoreError> {
        let register = sql!(
            "INSERT INTO nodes (id, address, expires_at) VALUES ($1, $2, now() + $3 * interval '1 ms')
             ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at",
            node.id, &*node.address, LEASE.as_millis() as i64
        );
        self.write(vec![sql!(concat!("DELETE FROM nodes WHERE NOT ", lease_holds!())), register])
            .await
    }

    /// Fails with [`StoreError::Conflict`] if the lease had run out.
    pub async fn renew_node(&self, node: &Node) -> Result<(), StoreError> {
        let renew = sql!(
            concat!(
                "UPDATE nodes SET expires_at = now() + $2 * interval '1 ms' WHERE id = $1 AND ",
                lease_holds!()
            ),
            node.id,
            LEASE.as_millis() as i64
        );
        self.write(vec![renew.or_conflict()]).await
    }

    /// Gives up all of a node's rooms at once.
    pub async fn retire_node(&self, node: &Node) -> Result<(), StoreError> {
        self.write(vec![sql!("DELETE FROM nodes WHERE id = $1", node.id)]).await
    }

    pub async fn nodes(&self) -> Result<Vec<Node>, StoreError> {
        let rows = self
            .database
            .read(sql!(concat!("SELECT id, address FROM nodes WHERE ", lease_holds!())));
        rows.await?.into_iter().map(Node::from_row).collect()
    }

    /// Takes a room unless another node holds it under a lease that still runs.
    pub async fn claim(&self, room: RoomCode, node: &Node) -> Result<Claim, StoreError> {
        // A node whose own lease has run out would lose the room at once, so it takes nothing.
        let take = sql!(
            concat!(
                "WITH alive AS (SELECT id FROM nodes WHERE ",
                lease_holds!(),
                ") UPDATE rooms SET owner = $2, epoch = epoch + 1 WHERE code = $1
                   AND EXISTS (SELECT 1 FROM alive WHERE id = $2)
                   AND NOT EXISTS (SELECT 1 FROM alive WHERE id = owner AND id <> $2)
                   AND epoch = (SELECT epoch FROM rooms WHERE code = $1)
                 RETURNING epoch"
            ),
            room,
            node.id
        );
        if let Some(epoch) = self.read_integer(take).await? {
            return Ok(Claim::Taken(epoch));
        }
        let owner = sql!(
            concat!(
                "SELECT id, address FROM rooms JOIN nodes ON nodes.id = owner
                 WHERE code = $1 AND id <> $2 AND ",
                lease_holds!()
            ),
            room,
            node.id
        );
        match self.read_one(owner).await? {
            Some(owner) => Node::from_row(owner).map(Claim::OwnedBy),
            None if self.has_room(room).await? => {
                Err(StoreError::Read("a lease has just run out".into()))
            }
            None => Ok(Claim::NoSuchRoom),
        }
    }
}
