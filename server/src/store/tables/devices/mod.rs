//! A player's devices: one token each.

pub mod links;
pub mod seat_requests;
pub mod sightings;

use super::subscriptions;
use crate::room::{Millis, PlayerId};
use crate::store::{PlayerChange, Statement, Store, StoreError, TokenHash};

pub struct StoredDevice {
    pub token: TokenHash,
    pub label: String,
    pub seen_at: Option<Millis>,
}

impl Store {
    pub async fn tokens_of(&self, player: PlayerId) -> Result<Vec<TokenHash>, StoreError> {
        Ok(self.devices(player).await?.into_iter().map(|device| device.token).collect())
    }

    /// The one last seen comes first.
    pub async fn devices(&self, player: PlayerId) -> Result<Vec<StoredDevice>, StoreError> {
        let query = "SELECT hash, label, seen_at FROM tokens WHERE player = $1
                     ORDER BY COALESCE(seen_at, 0) DESC, hash";
        let mut devices = Vec::new();
        for mut row in self.database.read(sql!(query, player)).await? {
            let (token, label) = (TokenHash(row.text()?), row.text()?);
            devices.push(StoredDevice { token, label, seen_at: row.optional_integer()? });
        }
        Ok(devices)
    }

    /// The tokens other than the one with which the player was created.
    pub async fn link_count(&self, player: PlayerId) -> Result<u32, StoreError> {
        let query = sql!("SELECT COUNT(*) FROM tokens WHERE player = $1 AND linked = 1", player);
        Ok(self.read_integer(query).await?.unwrap_or_default() as u32)
    }

    pub async fn add_token(&self, player: PlayerId, token: TokenHash) -> Result<(), StoreError> {
        let add = "INSERT INTO tokens (hash, player, linked) VALUES ($1, $2, 1)";
        self.write(vec![sql!(add, token.0, player)]).await
    }

    /// `id` is a [`TokenHash::id`]. A link's stands for its device too, in case it has just been used.
    pub async fn remove_device(&self, player: PlayerId, id: &str) -> Result<(), StoreError> {
        let link = "UPDATE links SET revoked = 1 WHERE player = $1 AND substr(hash, 1, 16) = $2";
        let token = "DELETE FROM tokens WHERE player = $1 AND (substr(hash, 1, 16) = $2 OR hash IN
                       (SELECT token FROM links WHERE player = $1 AND substr(links.hash, 1, 16) = $2))";
        self.revoke(player, vec![sql!(link, player, id), sql!(token, player, id)]).await
    }

    /// Leaves the player's first token, and `except`.
    pub async fn revoke_links(
        &self,
        player: PlayerId,
        except: TokenHash,
    ) -> Result<(), StoreError> {
        let links = "UPDATE links SET revoked = 1 WHERE player = $1";
        let tokens = "DELETE FROM tokens WHERE player = $1 AND linked = 1 AND hash <> $2";
        self.revoke(player, vec![sql!(links, player), sql!(tokens, player, except.0)]).await
    }

    /// Links must go before tokens, so that one which is being used meanwhile leaves no token behind.
    async fn revoke(&self, player: PlayerId, mut steps: Vec<Statement>) -> Result<(), StoreError> {
        steps.push(PlayerChange::LinksRevoked.queue(player));
        steps.extend(subscriptions::end_revoked(player));
        self.write(steps).await
    }
}
