//! Players: a name and the hashes of the tokens that stand for it.

use tablee_protocol::{ErrorCode, Refusal};

use super::subscriptions;
use crate::room::names::{folded, resembles};
use crate::room::{Millis, Player, PlayerId};
use crate::store::{Datum, NamedBy, PlayerChange, Row, Statement, Store, StoreError, TokenHash};

impl From<PlayerId> for Datum {
    fn from(player: PlayerId) -> Self {
        Self::Integer(player.0)
    }
}

impl Row {
    /// From two columns: id and name.
    pub(in crate::store) fn player(mut self) -> Result<Player, StoreError> {
        Ok(Player { id: PlayerId(self.integer()?), name: self.text()? })
    }
}

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        token: TokenHash,
        label: &str,
        now: Millis,
    ) -> Result<(), StoreError> {
        let statements = vec![
            sql!(
                "INSERT INTO players (id, name, created_at) VALUES ($1, $2, $3)",
                player.id,
                &*player.name,
                now
            ),
            sql!(
                "INSERT INTO tokens (hash, player, label, seen_at) VALUES ($1, $2, $3, $4)",
                token.0,
                player.id,
                label,
                now
            ),
        ];
        self.write(statements).await
    }

    pub async fn player_by_token(&self, token: &TokenHash) -> Result<Option<Player>, StoreError> {
        let query = sql!(
            "SELECT id, name FROM tokens JOIN players ON players.id = tokens.player WHERE hash = $1",
            &*token.0
        );
        self.read_one(query).await?.map(Row::player).transpose()
    }

    /// The player that a token stands for, or the refusal to give its bearer. The device counts as seen.
    pub async fn authenticate(&self, token: &TokenHash, label: &str) -> Result<Player, Refusal> {
        let query =
            "SELECT seen_at, id, name FROM tokens JOIN players ON players.id = tokens.player
                     WHERE hash = $1";
        let mut row = self.read_one(sql!(query, &*token.0)).await?.ok_or(ErrorCode::BadToken)?;
        self.sightings.note(token, row.optional_integer()?, label);
        Ok(row.player()?)
    }

    pub async fn player(&self, id: PlayerId) -> Result<Option<Player>, StoreError> {
        let query = sql!("SELECT id, name FROM players WHERE id = $1", id);
        self.read_one(query).await?.map(Row::player).transpose()
    }

    /// Deletes the player's name, tokens and subscriptions. Logs keep their id, which then leads to nothing.
    pub async fn begin_deletion(&self, player: PlayerId) -> Result<(), StoreError> {
        let mut statements = vec![
            PlayerChange::Deleted.queue(player),
            sql!("DELETE FROM players WHERE id = $1", player),
            sql!("DELETE FROM links WHERE player = $1", player),
            sql!("DELETE FROM tokens WHERE player = $1", player),
        ];
        statements.extend(subscriptions::end_revoked(player));
        self.write(statements).await
    }

    /// Deletes the rest. Call it once their rooms know, and so will write nothing more about them.
    pub async fn finish_deletion(&self, player: PlayerId) -> Result<(), StoreError> {
        let deletions = [
            "DELETE FROM members WHERE player = $1",
            "UPDATE members SET unread = 0, shelf = shelf_if_read
             WHERE (room, unread) IN (SELECT room, number FROM chat WHERE player = $1)",
            "DELETE FROM chat WHERE player = $1",
            "DELETE FROM results WHERE player = $1",
            "DELETE FROM bests WHERE player = $1",
            "DELETE FROM opponents
             WHERE opponent = $1 AND player IN (SELECT opponent FROM opponents WHERE player = $1)",
            "DELETE FROM opponents WHERE player = $1",
            "DELETE FROM pairings WHERE approver = $1",
            "DELETE FROM removed_names WHERE player = $1",
        ];
        let mut statements = Vec::from(deletions.map(|deletion| sql!(deletion, player)));
        statements.extend(self.departures(player).await?);
        self.write(statements).await
    }

    /// Reads every player, a page at a time, since SQL cannot fold the case of any script.
    pub async fn players_where(
        &self,
        wanted: impl Fn(&Player) -> bool,
    ) -> Result<Vec<Player>, StoreError> {
        let mut found = Vec::new();
        let mut after = -1_i64;
        loop {
            let page =
                sql!("SELECT id, name FROM players WHERE id > $1 ORDER BY id LIMIT 10000", after);
            let page = self.database.read(page).await?;
            if page.is_empty() {
                return Ok(found);
            }
            for player in page.into_iter().map(Row::player) {
                let player = player?;
                after = player.id.0;
                if wanted(&player) {
                    found.push(player);
                }
            }
        }
    }

    /// Whether they have given this key, or are in a club or in someone else's room.
    pub async fn is_admitted(&self, player: PlayerId, key: TokenHash) -> Result<bool, StoreError> {
        let query = "SELECT id FROM players WHERE id = $1 AND (key_hash = $2 OR EXISTS
                       (SELECT 1 FROM members WHERE player = $1 AND host = 0 AND removed = 0)
                       OR EXISTS (SELECT 1 FROM club_members WHERE player = $1 AND removed = 0))";
        Ok(self.read_one(sql!(query, player, key.0)).await?.is_some())
    }

    pub async fn remember_key(&self, player: PlayerId, key: TokenHash) -> Result<(), StoreError> {
        self.write(vec![sql!("UPDATE players SET key_hash = $2 WHERE id = $1", player, key.0)])
            .await
    }

    /// Renames a player, and keeps them from taking their present name again.
    pub async fn remove_name(&self, player: &Player, new_name: &str) -> Result<(), StoreError> {
        let ban = "INSERT INTO removed_names (player, name) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        let renamed = Player { id: player.id, name: new_name.into() };
        let mut statements = self.renaming(&renamed, NamedBy::Member).await?;
        statements.push(sql!(ban, player.id, folded(&player.name)));
        self.write(statements).await
    }

    /// Whether the operator has taken this name, or one much like it, from this player.
    pub async fn was_name_removed(&self, player: &Player) -> Result<bool, StoreError> {
        let query = sql!("SELECT name FROM removed_names WHERE player = $1", player.id);
        for mut row in self.database.read(query).await? {
            if resembles(&player.name, &row.text()?) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub async fn rename(&self, player: &Player) -> Result<(), StoreError> {
        self.write(self.renaming(player, NamedBy::Player).await?).await
    }

    /// The name also replaces those in their clubs that were chosen by `up_to` or by less.
    async fn renaming(
        &self,
        player: &Player,
        up_to: NamedBy,
    ) -> Result<Vec<Statement>, StoreError> {
        let mut statements = self.follow_own_name(player, up_to).await?;
        statements.extend([
            sql!("UPDATE players SET name = $2 WHERE id = $1", player.id, &*player.name),
            PlayerChange::Renamed.queue(player.id),
        ]);
        Ok(statements)
    }
}
