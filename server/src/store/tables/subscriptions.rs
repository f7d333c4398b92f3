//! The browsers that have asked for a player's alerts.

use sha2::{Digest, Sha256};

use crate::room::PlayerId;
use crate::store::{Statement, Store, StoreError, TokenHash};

// Not `Debug`: whoever has these can send to the browser.
pub struct Subscription {
    pub endpoint: String,
    /// The browser's keys, in base64url.
    pub p256dh: String,
    pub auth: String,
    pub language: String,
    /// The server's address, which a push service asks for.
    pub contact: String,
}

/// The players who share a browser each have their own subscription to its one endpoint.
fn subscription_id(player: PlayerId, endpoint: &str) -> String {
    hex::encode(&Sha256::digest([&player.0.to_be_bytes(), endpoint.as_bytes()].concat())[..16])
}

/// Ends the subscriptions whose token is gone, and drops their alerts.
pub fn end_revoked(player: PlayerId) -> [Statement; 2] {
    let end = "DELETE FROM subscriptions
               WHERE player = $1 AND NOT EXISTS (SELECT 1 FROM tokens WHERE hash = token)";
    [sql!(end, player), drop_orphaned_alerts()]
}

fn drop_orphaned_alerts() -> Statement {
    sql!(
        "DELETE FROM alerts WHERE NOT EXISTS (SELECT 1 FROM subscriptions WHERE id = subscription)"
    )
}

impl Store {
    /// Adds or renews one. Fails with [`StoreError::Conflict`] if the player has `most` others.
    pub async fn subscribe(
        &self,
        player: PlayerId,
        token: TokenHash,
        subscription: Subscription,
        most: u32,
    ) -> Result<(), StoreError> {
        let Subscription { endpoint, p256dh, auth, language, contact } = subscription;
        let id = subscription_id(player, &endpoint);
        let save = "INSERT INTO subscriptions (id, player, token, endpoint, p256dh, auth, language, contact)
                    SELECT $1, $2, $3, $4, $5, $6, $7, $8
                    WHERE (SELECT COUNT(*) FROM subscriptions WHERE player = $2 AND id <> $1) < $9
                    ON CONFLICT (id) DO UPDATE SET token = $3, p256dh = $5, auth = $6, language = $7, contact = $8";
        let save = sql!(save, id, player, token.0, endpoint, p256dh, auth, language, contact, most);
        // The token may have been revoked since this request was let in.
        let [end_if_revoked, _] = end_revoked(player);
        self.write(vec![save.or_conflict(), end_if_revoked]).await
    }

    pub async fn unsubscribe(&self, player: PlayerId, endpoint: &str) -> Result<(), StoreError> {
        self.end_subscription(&subscription_id(player, endpoint)).await
    }

    pub async fn end_subscription(&self, id: &str) -> Result<(), StoreError> {
        let end = sql!("DELETE FROM subscriptions WHERE id = $1", id);
        self.write(vec![end, drop_orphaned_alerts()]).await
    }
}
