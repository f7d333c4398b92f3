//! The people whom each player has played, and the challenges between them.

use sha2::{Digest, Sha256};
use tablee_protocol::Opponent;

use crate::room::{GameResult, Millis, PlayedGame, Player, PlayerId, RoomCode};
use crate::store::{Row, Statement, Store, StoreError};

/// What `player` calls `opponent`. Player ids are random and never sent, so two callers cannot
/// tell from this that they have an opponent in common.
pub fn opponent_id(player: PlayerId, opponent: PlayerId) -> String {
    hex::encode(&Sha256::digest([player.0, opponent.0].map(i64::to_be_bytes).concat())[..12])
}

/// Adds nothing if either has deleted their data. Games may be added in any order.
pub fn add_game(room: RoomCode, game: PlayedGame) -> Statement {
    let [added, taken] = [game.result, game.replaces].map(GameResult::counts);
    let [won, lost, drew] = [0, 1, 2].map(|kind| i64::from(added[kind]) - i64::from(taken[kind]));
    sql!(
        concat!(
            "INSERT INTO opponents (player, opponent, id, wins, losses, draws, settings, played_at, club_name)
             SELECT $1, $2, $3, $4, $5, $6, $7, $8, ",
            club_name!("$9", "$2"),
            " WHERE (SELECT COUNT(*) FROM players WHERE id IN ($1, $2)) = 2
             ON CONFLICT (player, opponent) DO UPDATE SET
               wins = opponents.wins + $4, losses = opponents.losses + $5, draws = opponents.draws + $6,
               settings = CASE WHEN opponents.played_at > $8 THEN opponents.settings ELSE $7 END,
               played_at = CASE WHEN opponents.played_at > $8 THEN opponents.played_at ELSE $8 END,
               club_name = excluded.club_name"
        ),
        game.player,
        game.opponent,
        opponent_id(game.player, game.opponent),
        won,
        lost,
        drew,
        serde_json::json!(game.settings).to_string(),
        game.at,
        room
    )
}

fn read_opponent(mut row: Row, now: Millis) -> Result<Opponent, StoreError> {
    Ok(Opponent {
        id: row.text()?,
        name: row.text()?,
        wins: row.integer()? as u32,
        losses: row.integer()? as u32,
        draws: row.integer()? as u32,
        blocked: row.integer()? == 1,
        last: row.json("an unreadable last game")?,
        idle_ms: (now - row.integer()?).max(0),
    })
}

impl Store {
    pub async fn opponents(
        &self,
        player: PlayerId,
        now: Millis,
    ) -> Result<Vec<Opponent>, StoreError> {
        let query = "SELECT opponents.id, COALESCE(club_name, name), wins, losses, draws, blocked,
                       settings, played_at
                     FROM opponents JOIN players ON players.id = opponent
                     WHERE player = $1 ORDER BY played_at DESC LIMIT 250";
        let rows = self.database.read(sql!(query, player)).await?;
        rows.into_iter().map(|row| read_opponent(row, now)).collect()
    }

    /// Whom `player` means by this id.
    pub async fn opponent(&self, player: PlayerId, id: &str) -> Result<Option<Player>, StoreError> {
        // PostgreSQL takes no NUL in text.
        if !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Ok(None);
        }
        let query = "SELECT players.id, name FROM opponents JOIN players ON players.id = opponent
                     WHERE opponents.id = $2 AND player = $1";
        self.read_one(sql!(query, player, id)).await?.map(Row::player).transpose()
    }

    pub async fn set_blocked(
        &self,
        player: PlayerId,
        opponent: PlayerId,
        blocked: bool,
    ) -> Result<(), StoreError> {
        let update = "UPDATE opponents SET blocked = $3 WHERE player = $1 AND opponent = $2";
        self.write(vec![sql!(update, player, opponent, blocked)]).await
    }

    pub async fn has_blocked(
        &self,
        player: PlayerId,
        opponent: PlayerId,
    ) -> Result<bool, StoreError> {
        let query = "SELECT blocked FROM opponents WHERE player = $1 AND opponent = $2";
        Ok(self.read_integer(sql!(query, player, opponent)).await? == Some(1))
    }

    pub async fn blocked_by(&self, player: PlayerId) -> Result<Vec<PlayerId>, StoreError> {
        let query =
            sql!("SELECT opponent FROM opponents WHERE player = $1 AND blocked = 1", player);
        let rows = self.database.read(query).await?;
        rows.into_iter().map(|mut row| Ok(PlayerId(row.integer()?))).collect()
    }

    /// Those from `host` that `guest` has yet to answer, each with its terms unless they have changed.
    pub async fn open_challenges(
        &self,
        host: PlayerId,
        guest: PlayerId,
    ) -> Result<Vec<(RoomCode, String)>, StoreError> {
        let query =
            "SELECT room, COALESCE(terms, '') FROM members WHERE player = $2 AND challenger = $1";
        let rows = self.database.read(sql!(query, host, guest)).await?;
        rows.into_iter().map(|mut row| Ok((row.room()?, row.text()?))).collect()
    }
}
