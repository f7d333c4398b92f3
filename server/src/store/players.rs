//! Players: a name and the hashes of the tokens that stand for it.

use serde::{Deserialize, Serialize};

use super::{Datum, Row, Store, StoreError};
use crate::Millis;
use crate::token::TokenHash;

/// Never sent to anyone: it would let one room's guests recognise a player in another.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

impl From<PlayerId> for Datum {
    fn from(player: PlayerId) -> Self {
        Self::Integer(player.0)
    }
}

#[derive(Clone)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Player {
    pub(super) fn from_row(mut row: Row) -> Result<Self, StoreError> {
        Ok(Self { id: PlayerId(row.integer()?), name: row.text()? })
    }
}

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        token: TokenHash,
        now: Millis,
    ) -> Result<(), StoreError> {
        let statements = vec![
            sql!(
                "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)",
                player.id,
                &*player.name,
                now
            ),
            sql!("INSERT INTO tokens (hash, player) VALUES ($1, $2)", token.0, player.id),
        ];
        self.database.write(statements).await
    }

    pub async fn player_by_token(&self, token: &TokenHash) -> Result<Option<Player>, StoreError> {
        let query = sql!(
            "SELECT id, name FROM tokens JOIN players ON players.id = tokens.player WHERE hash = $1",
            &*token.0
        );
        self.read_one(query).await?.map(Player::from_row).transpose()
    }

    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>, StoreError> {
        let query = sql!("SELECT id, name FROM players WHERE id = $1", id);
        self.read_one(query).await?.map(Player::from_row).transpose()
    }

    pub async fn link_count(&self, player: PlayerId) -> Result<u32, StoreError> {
        let query = sql!("SELECT COUNT(*) FROM tokens WHERE player = $1 AND linked = 1", player);
        Ok(self.read_integer(query).await?.unwrap_or_default() as u32)
    }

    pub async fn add_link(&self, player: PlayerId, token: TokenHash) -> Result<(), StoreError> {
        let add =
            sql!("INSERT INTO tokens (hash, player, linked) VALUES ($1, $2, 1)", token.0, player);
        self.database.write(vec![add]).await
    }

    /// The first device's token is no link, so whoever finds a link cannot shut its owner out.
    pub async fn revoke_links(
        &self,
        player: PlayerId,
        except: TokenHash,
    ) -> Result<(), StoreError> {
        let revoke = "DELETE FROM tokens WHERE player = $1 AND linked = 1 AND hash <> $2";
        self.database.write(vec![sql!(revoke, player, except.0)]).await
    }

    /// Logs keep the player's id, which then leads to nothing.
    pub async fn delete_player(&self, player: PlayerId) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM tokens WHERE player = $1",
            "DELETE FROM members WHERE player = $1",
            "DELETE FROM chat WHERE player = $1",
            "DELETE FROM results WHERE player = $1",
            "DELETE FROM bests WHERE player = $1",
        ];
        self.database.write(deletions.map(|deletion| sql!(deletion, player)).into()).await
    }

    pub async fn rename(&self, player: &Player) -> Result<(), StoreError> {
        let rename = sql!("UPDATE players SET name = $2 WHERE id = $1", player.id, &*player.name);
        self.database.write(vec![rename]).await
    }
}
