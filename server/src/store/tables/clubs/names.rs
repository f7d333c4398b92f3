//! The one name that a member has in a club, which no other member has.

use super::note_change;
use crate::room::names::{folded, without_number};
use crate::room::{ClubCode, Player};
use crate::store::{Statement, Store, StoreError};

/// Who chose a member's name. Each outranks those before it.
#[derive(Clone, Copy)]
pub enum NamedBy {
    /// It is the player's own, and follows it.
    Player = 0,
    Member = 1,
    Organiser = 2,
}

/// Gives `player` their name in the club, unless the one that they have outranks `up_to`.
/// A namesake gets the next number, as in "Alice (2)", and keeps it. Begin with the club's own row.
pub(super) fn set(club: ClubCode, player: &Player, by: NamedBy, up_to: NamedBy) -> [Statement; 3] {
    let name = without_number(&player.name);
    let number = "UPDATE club_members SET folded = $4, number = (
                    SELECT COALESCE(MAX(number), 0) + 1 FROM club_members AS other
                    WHERE other.club = $1 AND other.folded = $4 AND other.player <> $2)
                  WHERE club = $1 AND player = $2 AND named_by <= $3 AND COALESCE(folded, '') <> $4";
    let rename = "UPDATE club_members SET named_by = $4,
                    name = CASE WHEN number > 1 THEN $5 || ' (' || CAST(number AS TEXT) || ')' ELSE $5 END
                  WHERE club = $1 AND player = $2 AND named_by <= $3";
    let tell_opponents = "UPDATE opponents SET club_name = (SELECT name FROM club_members WHERE club = $1 AND player = $2)
                          WHERE opponent = $2 AND club_name IS NOT NULL
                          AND player IN (SELECT player FROM club_members WHERE club = $1)";
    [
        sql!(number, club, player.id, up_to as i64, folded(name)),
        sql!(rename, club, player.id, up_to as i64, by as i64, name),
        sql!(tell_opponents, club, player.id),
    ]
}

impl Store {
    /// The statements that take a player's new name to the clubs that they are in.
    pub(in crate::store) async fn follow_own_name(
        &self,
        player: &Player,
        up_to: NamedBy,
    ) -> Result<Vec<Statement>, StoreError> {
        let query = "SELECT club FROM club_members WHERE player = $1 AND removed = 0 AND named_by <= $2 ORDER BY club";
        let mut statements = Vec::new();
        for club in self.club_codes(sql!(query, player.id, up_to as i64)).await? {
            statements.push(note_change(club));
            statements.extend(set(club, player, NamedBy::Player, up_to));
        }
        Ok(statements)
    }
}
