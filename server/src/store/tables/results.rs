//! The results of daily puzzles, their calendar, and personal bests.

use serde_json::json;
use tablee_protocol::{GameKind, RungResult};

use crate::room::{Card, Day, Player, PlayerId, RoomCode, StoredCalendar};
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
        let closed = row.optional_integer()?;
        let rank = row.integer()? as u32;
        let card: Option<Card> = serde_json::from_str(&row.text()?).ok();
        let finished =
            card.is_none_or(|card| card.outcome.is_some() || card.game_number != game_number);
        Ok(Some(RankedGame {
            finished: finished || closed.is_some(),
            had_help: closed == Some(1),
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

    pub async fn last_day_played(&self) -> Result<Option<Day>, StoreError> {
        let row = self.read_one(sql!("SELECT MAX(day) FROM results")).await?;
        Ok(row.map(|mut row| row.optional_integer()).transpose()?.flatten().map(Day))
    }

    pub async fn calendar(&self) -> Result<Option<StoredCalendar>, StoreError> {
        let row = self.read_one(sql!("SELECT value FROM secrets WHERE name = 'calendar'")).await?;
        row.map(|mut row| row.json("an unreadable calendar")).transpose()
    }

    /// Gives the one that the store then has, which is another node's if that got there first.
    pub async fn replace_calendar(
        &self,
        old: Option<&StoredCalendar>,
        new: &StoredCalendar,
    ) -> Result<StoredCalendar, StoreError> {
        let replace = "INSERT INTO secrets (name, value) VALUES ('calendar', $2)
                       ON CONFLICT (name) DO UPDATE SET value = $2 WHERE secrets.value = $1";
        self.write(vec![sql!(replace, json!(old).to_string(), json!(new).to_string())]).await?;
        self.calendar().await?.ok_or(StoreError::Conflict)
    }

    /// A rung's result is a best, under the game's name and its own.
    pub async fn rungs(
        &self,
        game: GameKind,
        player: PlayerId,
    ) -> Result<Vec<(String, RungResult)>, StoreError> {
        let mut rungs = Vec::new();
        for mut row in self
            .database
            .read(sql!("SELECT game, merit FROM bests WHERE player = $1", player))
            .await?
        {
            let (name, is_star) = (row.text()?, row.integer()? == RungResult::Star as i64);
            if let Some((_, rung)) = name.split_once(' ').filter(|it| it.0 == game.name()) {
                rungs.push((
                    rung.into(),
                    if is_star { RungResult::Star } else { RungResult::Solved },
                ));
            }
        }
        Ok(rungs)
    }

    /// Keeps whichever is better. Nothing is kept for a player who has just been deleted.
    pub async fn add_rungs(
        &self,
        game: GameKind,
        player: PlayerId,
        rungs: &[(String, RungResult)],
    ) -> Result<(), StoreError> {
        let add =
            "INSERT INTO bests (player, game, merit) SELECT id, $2, $3 FROM players WHERE id = $1
                   ON CONFLICT (player, game) DO UPDATE SET merit = $3 WHERE bests.merit < $3";
        let add = |(rung, result): &(String, RungResult)| {
            sql!(add, player, format!("{} {rung}", game.name()), *result as i64)
        };
        self.write(rungs.iter().map(add).collect()).await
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
