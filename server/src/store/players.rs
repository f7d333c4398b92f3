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

    pub async fn rename(&self, player: &Player) -> Result<(), StoreError> {
        let rename = sql!("UPDATE players SET name = $2 WHERE id = $1", player.id, &*player.name);
        self.database.write(vec![rename]).await
    }
}
