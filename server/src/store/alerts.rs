//! The queue of alerts: at most one for each room and subscription.

use tablee_protocol::AlertKind;

use super::{Row, Statement, Store, StoreError, Subscription};
use crate::room::names::{BOT_NAME, NO_NAME};
use crate::room::{Card, Millis, PlayerId, RoomCode};

pub struct QueuedAlert {
    pub room: RoomCode,
    pub subscription_id: String,
    position: i64,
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
            subscription_id: row.text()?,
            position: row.integer()?,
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
pub fn queue(
    room: RoomCode,
    player: PlayerId,
    kind: AlertKind,
    from: Option<PlayerId>,
    position: u32,
    at: Millis,
) -> Statement {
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
    pub async fn due_alerts(
        &self,
        uptime: Millis,
        most: u32,
    ) -> Result<Vec<QueuedAlert>, StoreError> {
        let query =
            "SELECT alerts.room, subscription, position, kind, queued_at, send_at, attempts,
                       CASE WHEN sender IS NULL THEN $3 ELSE COALESCE(name, $4) END,
                       card, endpoint, p256dh, auth, language, contact
                     FROM alerts JOIN subscriptions ON subscriptions.id = subscription
                     JOIN cards ON cards.room = alerts.room LEFT JOIN players ON players.id = sender
                     WHERE send_at <= $1 ORDER BY send_at LIMIT $2";
        let rows = self.database.read(sql!(query, uptime, most, BOT_NAME, NO_NAME)).await?;
        rows.into_iter().map(QueuedAlert::from_row).collect()
    }

    /// Keeps other nodes from sending it before `until`. False if one has it, or if it is out of date.
    pub async fn take_alert(&self, alert: &QueuedAlert, until: Millis) -> Result<bool, StoreError> {
        let take = "UPDATE alerts SET send_at = $5, attempts = attempts + 1
                    WHERE room = $1 AND subscription = $2 AND position = $3 AND send_at = $4";
        let take =
            sql!(take, alert.room, &*alert.subscription_id, alert.position, alert.send_at, until);
        self.try_write(vec![take.or_conflict()]).await
    }

    pub async fn put_off_alert(
        &self,
        alert: &QueuedAlert,
        until: Millis,
    ) -> Result<(), StoreError> {
        let update = "UPDATE alerts SET send_at = $3 WHERE room = $1 AND subscription = $2";
        self.write(vec![sql!(update, alert.room, &*alert.subscription_id, until)]).await
    }

    /// Deletes it. One that has replaced it meanwhile is then due at once.
    pub async fn finish_alert(&self, alert: &QueuedAlert) -> Result<(), StoreError> {
        let (room, subscription) = (alert.room, &*alert.subscription_id);
        let delete = "DELETE FROM alerts WHERE room = $1 AND subscription = $2 AND position = $3";
        let release =
            "UPDATE alerts SET send_at = 0, attempts = 0 WHERE room = $1 AND subscription = $2";
        self.write(vec![
            sql!(delete, room, subscription, alert.position),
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
