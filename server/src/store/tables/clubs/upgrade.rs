//! The last step of the upgrade to version 7. It reads cards and folds names, so it cannot be SQL.

use super::{NamedBy, names, note_change, tables};
use crate::room::Card;
use crate::store::{Store, StoreError};

impl Store {
    /// Call it before serving. It is safe to repeat, after a crash or from a second node.
    pub async fn complete_old_clubs(&self) -> Result<(), StoreError> {
        while self.name_old_members().await? {}
        while self.describe_old_tables().await? {}
        Ok(())
    }

    /// False once there are none left.
    async fn name_old_members(&self) -> Result<bool, StoreError> {
        let query = "SELECT club, named_by, player, COALESCE(club_members.name, players.name)
                     FROM club_members JOIN players ON players.id = player
                     WHERE folded IS NULL ORDER BY club, club_members.id LIMIT 250";
        let mut statements = Vec::new();
        for mut row in self.database.read(sql!(query)).await? {
            let club = row.club()?;
            let by = if row.integer()? == 0 { NamedBy::Player } else { NamedBy::Organiser };
            statements.push(note_change(club));
            statements.extend(names::set(club, &row.player()?, by, by));
        }
        Ok(!statements.is_empty() && self.write(statements).await.map(|()| true)?)
    }

    /// False once there are none left. The members' totals hold these results already.
    async fn describe_old_tables(&self) -> Result<bool, StoreError> {
        let query = "SELECT club_tables.room, touched_at, card FROM club_tables
                     JOIN cards ON cards.room = club_tables.room JOIN rooms ON code = cards.room
                     WHERE game IS NULL AND version > 0 LIMIT 250";
        let mut statements = Vec::new();
        for mut row in self.database.read(sql!(query)).await? {
            let (room, at) = (row.room()?, row.integer()?);
            let card = row.json::<Card>("an unreadable summary").ok();
            match card.as_ref().and_then(|card| Some((card, card.club_game()?))) {
                Some((card, game)) => {
                    statements.extend(tables::describe(room, card, at));
                    let ended = card.outcome.map(|it| tables::set_outcome(room, game.seats[0], it));
                    statements.extend(ended);
                }
                // A damaged card must not keep the server from starting.
                None => statements
                    .push(sql!("UPDATE club_tables SET game = 'null' WHERE room = $1", room)),
            }
        }
        Ok(!statements.is_empty() && self.write(statements).await.map(|()| true)?)
    }
}
