//! Reads the results of daily puzzles, and personal bests.

use tablee_protocol::GameKind;

use crate::room::{Card, Day, Player, PlayerId, RoomCode};
use crate::store::{Store, StoreError};

/// A player's ranked game of one day.
pub struct RankedGame {
    pub room: RoomCode,
    pub game_number: u32,
    pub finished: bool,
    pub had_help: bool,
    /// Their rank and merit, if the game counts.
    pub listed: Option<(u32, i64)>,
}

impl Store {
    /// The best of a day, with their merit. Of two equals, the one who got there first leads.
    pub async fn leaders(
        &self,
        game: GameKind,
        day: Day,
        most: u32,
    ) -> Result<Vec<(Player, i64)>, StoreError> {
        let query = sql!(
            "SELECT merit, id, name FROM results JOIN players ON players.id = results.player
             WHERE game = $1 AND day = $2 AND merit IS NOT NULL
             ORDER BY merit DESC, at, player LIMIT $3",
            game.name(),
            day.0,
            most
        );
        let rows = self.database.read(query).await?.into_iter();
        rows.map(|mut row| row.integer().and_then(|merit| Ok((row.player()?, merit)))).collect()
    }

    pub async fn listed_count(&self, game: GameKind, day: Day) -> Result<u32, StoreError> {
        let query = sql!(
            "SELECT COUNT(merit) FROM results WHERE game = $1 AND day = $2",
            game.name(),
            day.0
        );
        Ok(self.read_integer(query).await?.unwrap_or_default() as u32)
    }

    pub async fn ranked_game(
        &self,
        game: GameKind,
        day: Day,
        player: PlayerId,
    ) -> Result<Option<RankedGame>, StoreError> {
        let query = sql!(
            "SELECT room, game_number, merit, had_help,
               (SELECT COUNT(*) + 1 FROM results AS other WHERE other.game = $1 AND other.day = $2
                AND (own.merit, other.at, other.player) < (other.merit, own.at, own.player)),
               COALESCE((SELECT card FROM cards WHERE cards.room = own.room), '')
             FROM results AS own WHERE game = $1 AND day = $2 AND player = $3",
            game.name(),
            day.0,
            player
        );
        let Some(mut row) = self.read_one(query).await? else { return Ok(None) };
        let room = row.room()?;
        let game_number = row.integer()? as u32;
        let merit = row.optional_integer()?;
        let had_help = row.optional_integer()? == Some(1);
        let rank = row.integer()? as u32;
        let card: Option<Card> = serde_json::from_str(&row.text()?).ok();
        let finished =
            card.is_none_or(|card| card.outcome.is_some() || card.game_number != game_number);
        Ok(Some(RankedGame {
            finished: finished || had_help,
            had_help,
            room,
            game_number,
            listed: merit.map(|merit| (rank, merit)),
        }))
    }

    /// The days on which a player was listed, latest first, with their merit.
    pub async fn days_listed(
        &self,
        game: GameKind,
        player: PlayerId,
    ) -> Result<Vec<(Day, i64)>, StoreError> {
        let query = sql!(
            "SELECT day, merit FROM results WHERE player = $2 AND game = $1 AND merit IS NOT NULL
             ORDER BY day DESC",
            game.name(),
            player
        );
        let rows = self.database.read(query).await?.into_iter();
        rows.map(|mut row| Ok((Day(row.integer()?), row.integer()?))).collect()
    }

    pub async fn best(&self, game: GameKind, player: PlayerId) -> Result<Option<i64>, StoreError> {
        self.read_integer(sql!(
            "SELECT merit FROM bests WHERE player = $1 AND game = $2",
            player,
            game.name()
        ))
        .await
    }
}
