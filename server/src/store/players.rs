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

    /// Deletes the player's name and tokens. Logs keep their id, which then leads to nothing.
    pub async fn order_removal(&self, player: PlayerId) -> Result<(), StoreError> {
        let statements = [
            "INSERT INTO orders (player, removal) VALUES ($1, 1) ON CONFLICT DO NOTHING",
            "DELETE FROM players WHERE id = $1",
            "DELETE FROM tokens WHERE player = $1",
        ];
        self.database.write(statements.map(|statement| sql!(statement, player)).into()).await
    }

    /// Once their rooms have let them go, and so can write nothing more about them.
    pub async fn finish_removal(&self, player: PlayerId) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM members WHERE player = $1",
            "DELETE FROM chat WHERE player = $1",
            "DELETE FROM results WHERE player = $1",
            "DELETE FROM bests WHERE player = $1",
            "DELETE FROM orders WHERE player = $1",
        ];
        self.database.write(deletions.map(|deletion| sql!(deletion, player)).into()).await
    }

    /// Renames from outside a running server, which then tells the player's rooms.
    pub async fn order_rename(&self, player: &Player) -> Result<(), StoreError> {
        self.rename(player).await?;
        let order = "INSERT INTO orders (player, removal) VALUES ($1, 0) ON CONFLICT DO NOTHING";
        self.database.write(vec![sql!(order, player.id)]).await
    }

    pub async fn finish_rename(&self, player: PlayerId) -> Result<(), StoreError> {
        self.database
            .write(vec![sql!("DELETE FROM orders WHERE player = $1 AND removal = 0", player)])
            .await
    }

    /// Each with whether it is a removal.
    pub async fn orders(&self) -> Result<Vec<(PlayerId, bool)>, StoreError> {
        let rows =
            self.database.read(sql!("SELECT player, removal FROM orders")).await?.into_iter();
        rows.map(|mut row| Ok((PlayerId(row.integer()?), row.integer()? == 1))).collect()
    }

    /// Reads every player, a page at a time, since SQL cannot fold the case of any script.
    pub async fn players_where(
        &self,
        wanted: impl Fn(&Player) -> bool,
    ) -> Result<Vec<Player>, StoreError> {
        let (mut found, mut after) = (Vec::new(), -1_i64);
        loop {
            let page =
                sql!("SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT 10000", after);
            let page = self.database.read(page).await?;
            if page.is_empty() {
                return Ok(found);
            }
            for player in page.into_iter().map(Player::from_row) {
                let player = player?;
                after = player.id.0;
                found.extend(wanted(&player).then_some(player));
            }
        }
    }

    pub async fn rename(&self, player: &Player) -> Result<(), StoreError> {
        let rename = sql!("UPDATE players SET name = $2 WHERE id = $1", player.id, &*player.name);
        self.database.write(vec![rename]).await
    }
}
