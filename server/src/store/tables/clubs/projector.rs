//! The key in a club's projector link. It lets its bearer watch, and do nothing else.

use tablee_protocol::{ErrorCode, Refusal};

use crate::room::{ClubCode, Code, ProjectorCode, RoomCode};
use crate::store::{Store, StoreError, TokenHash};

impl TokenHash {
    pub fn is_of(&self, key: ProjectorCode) -> bool {
        *self == Self::of(&key.to_string())
    }
}

impl Store {
    /// Does nothing if the club has one.
    pub async fn add_projector(
        &self,
        club: ClubCode,
        key: ProjectorCode,
    ) -> Result<(), StoreError> {
        let add = "UPDATE clubs SET version = version + 1, projector = $2 WHERE code = $1 AND projector IS NULL";
        self.write(vec![sql!(add, club, key)]).await
    }

    pub async fn revoke_projector(&self, club: ClubCode) -> Result<(), StoreError> {
        let revoke = "UPDATE clubs SET version = version + 1, projector = NULL WHERE code = $1";
        self.write(vec![sql!(revoke, club)]).await
    }

    /// With its name.
    pub async fn club_with_projector(
        &self,
        key: ProjectorCode,
    ) -> Result<Option<(ClubCode, String)>, StoreError> {
        let query = sql!("SELECT code, name FROM clubs WHERE projector = $1 AND deleted = 0", key);
        self.read_one(query).await?.map(|mut row| Ok((row.club()?, row.text()?))).transpose()
    }

    /// Refuses a token that is not the projector's key of this table's club.
    pub async fn check_projector_at(
        &self,
        room: RoomCode,
        token: &TokenHash,
    ) -> Result<(), Refusal> {
        let query = "SELECT projector FROM club_tables JOIN clubs ON code = club
                     WHERE room = $1 AND deleted = 0 AND projector IS NOT NULL";
        match self.read_integer(sql!(query, room)).await? {
            Some(key) if token.is_of(Code::from_bits(key as u64)) => Ok(()),
            _ => Err(ErrorCode::UnknownProjector.into()),
        }
    }
}
