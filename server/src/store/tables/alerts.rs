//! The queue of alerts: at most one for each room and subscription.

use tablee_protocol::AlertKind;

use crate::room::names::{BOT_NAME, NO_NAME};
use crate::room::{Card, Millis, NewAlert, PlayerId, RoomCode};
use crate::store::{Row, Statement, Store, StoreError, Subscription};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AlertId {
    pub room: RoomCode,
    pub subscription: String,
    /// In the room's log. It tells an alert from the one that replaces it.
    position: i64,
}

pub struct QueuedAlert {
    pub room: RoomCode,
    pub kind: AlertKind,
    /// Uptimes.
    pub queued_at: Millis,
    send_at: Millis,
    /// Before this one.
    pub attempts: u32,
    pub sender_name: String,
    pub card: Card,
    pub subscription: Subscription,
}

impl QueuedAlert {
    fn from_row(mut row: Row) -> Result<Self, StoreError> {
        Ok(Self {
            room: row.room()?,
            kind: row.json("an unknown alert")?,
            queued_at: row.integer()?,
            send_at: row.integer()?,
            attempts: row.integer()? as u32,
            sender_name: row.text()?,
            card: row.json("an unreadable summary")?,
            subscription: Subscription {
                endpoint: row.text()?,
                p256dh: row.text()?,
                auth: row.text()?,
                language: row.text()?,
                contact: row.text()?,
            },
        })
    }
}

/// One that replaces another keeps its `send_at`, so it neither overtakes it nor cuts a wait short.
/// Someone who is blocked cannot raise an alert by asking for a game.
pub fn queue(room: RoomCode, alert: NewAlert) -> Statement {
    let NewAlert { player, kind, from, position, at } = alert;
    sql!(
        "INSERT INTO alerts (room, subscription, position, kind, sender, queued_at)
         SELECT $1, id, $3, $4, $5, $6 FROM subscriptions WHERE player = $2 AND NOT EXISTS
           (SELECT 1 FROM opponents WHERE $7 = 1 AND player = $2 AND opponent = $5 AND blocked = 1)
         ON CONFLICT (room, subscription) DO UPDATE SET position = $3, kind = $4, sender = $5, queued_at = $6",
        room,
        player,
        position,
        serde_json::json!(kind).to_string(),
        from,
        at,
        matches!(kind, AlertKind::Challenge | AlertKind::Rematch)
    )
}

impl Store {
    pub async fn queue_alert(&self, room: RoomCode, alert: NewAlert) -> Result<(), StoreError> {
        self.write(vec![queue(room, alert)]).await
    }

    /// Each with its endpoint, the longest due first.
    pub async fn due_alerts(&self, uptime: Millis) -> Result<Vec<(AlertId, String)>, StoreError> {
        let query = "SELECT room, subscription, position, endpoint
                     FROM alerts JOIN subscriptions ON subscriptions.id = subscription
                     WHERE send_at <= $1 ORDER BY send_at";
        let read = |mut row: Row| {
            let id =
                AlertId { room: row.room()?, subscription: row.text()?, position: row.integer()? };
            Ok((id, row.text()?))
        };
        self.database.read(sql!(query, uptime)).await?.into_iter().map(read).collect()
    }

    /// Keeps other nodes from sending it before `until`. `None` if it is no longer due at `uptime`.
    pub async fn take_alert(
        &self,
        id: &AlertId,
        uptime: Millis,
        until: Millis,
    ) -> Result<Option<QueuedAlert>, StoreError> {
        let AlertId { room, ref subscription, position } = *id;
        let query = concat!(
            "SELECT alerts.room, kind, queued_at, send_at, attempts,
               CASE WHEN sender IS NULL THEN $5 ELSE COALESCE(",
            name_in_room!(),
            ", $6) END, card, endpoint, p256dh, auth, language, contact
             FROM alerts JOIN subscriptions ON subscriptions.id = subscription
             JOIN cards ON cards.room = alerts.room LEFT JOIN players ON players.id = sender
             WHERE alerts.room = $1 AND subscription = $2 AND position = $3 AND send_at <= $4"
        );
        let query = sql!(query, room, &**subscription, position, uptime, BOT_NAME, NO_NAME);
        let Some(row) = self.read_one(query).await? else { return Ok(None) };
        let alert = QueuedAlert::from_row(row)?;
        let take = "UPDATE alerts SET send_at = $5, attempts = attempts + 1
                    WHERE room = $1 AND subscription = $2 AND position = $3 AND send_at = $4";
        let take = sql!(take, room, &**subscription, position, alert.send_at, until);
        Ok(self.try_write(vec![take.or_conflict()]).await?.then_some(alert))
    }

    pub async fn put_off_alert(&self, id: &AlertId, until: Millis) -> Result<(), StoreError> {
        let update = "UPDATE alerts SET send_at = $3 WHERE room = $1 AND subscription = $2";
        self.write(vec![sql!(update, id.room, &*id.subscription, until)]).await
    }

    /// Deletes it. One that has replaced it meanwhile is then due at once.
    pub async fn finish_alert(&self, id: &AlertId) -> Result<(), StoreError> {
        let (room, subscription) = (id.room, &*id.subscription);
        let delete = "DELETE FROM alerts WHERE room = $1 AND subscription = $2 AND position = $3";
        let release =
            "UPDATE alerts SET send_at = 0, attempts = 0 WHERE room = $1 AND subscription = $2";
        self.write(vec![
            sql!(delete, room, subscription, id.position),
            sql!(release, room, subscription),
        ])
        .await
    }

    /// For a server that starts alone, and so knows that nobody is sending any.
    pub async fn release_alerts(&self) -> Result<(), StoreError> {
        self.write(vec![sql!("UPDATE alerts SET send_at = 0 WHERE send_at > 0")]).await
    }

    /// Drops what a player no longer needs to be told of a room. It seldom has to write.
    pub async fn drop_alerts(&self, room: RoomCode, player: PlayerId) -> Result<(), StoreError> {
        macro_rules! theirs {
            ($verb:literal) => {
                concat!(
                    $verb,
                    " FROM alerts WHERE room = $1
                      AND subscription IN (SELECT id FROM subscriptions WHERE player = $2)"
                )
            };
        }
        if self.read_one(sql!(theirs!("SELECT room"), room, player)).await?.is_none() {
            return Ok(());
        }
        self.write(vec![sql!(theirs!("DELETE"), room, player)]).await
    }
}
