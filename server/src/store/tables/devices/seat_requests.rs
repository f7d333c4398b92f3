//! Requests from a second browser to become a player who has a seat.

use crate::room::{Millis, PlayerId, RoomCode, SeatRequestCode};
use crate::store::{Store, StoreError, TokenHash};

pub struct StoredSeatRequest {
    pub code: SeatRequestCode,
    pub token: TokenHash,
    pub room: RoomCode,
    /// The one player who may approve it. If `None`, any who hosts the room or sits in it.
    pub approver: Option<PlayerId>,
    pub is_approved: bool,
}

impl Store {
    /// Also clears out those that have lapsed. Both times are uptimes.
    pub async fn add_seat_request(
        &self,
        seat_request: StoredSeatRequest,
        now: Millis,
        expires_at: Millis,
    ) -> Result<(), StoreError> {
        let StoredSeatRequest { code, token, room, approver, .. } = seat_request;
        let insert = "INSERT INTO pairings (code, hash, room, approver, expires_at)
                      VALUES ($1, $2, $3, $4, $5)";
        self.write(vec![
            sql!("DELETE FROM pairings WHERE expires_at <= $1", now),
            sql!(insert, code.number(), token.0, room, approver, expires_at),
        ])
        .await
    }

    pub async fn seat_request(
        &self,
        code: SeatRequestCode,
        now: Millis,
    ) -> Result<Option<StoredSeatRequest>, StoreError> {
        let query = "SELECT hash, room, approver, approved FROM pairings
                     WHERE code = $1 AND expires_at > $2";
        let Some(mut row) = self.read_one(sql!(query, code.number(), now)).await? else {
            return Ok(None);
        };
        Ok(Some(StoredSeatRequest {
            code,
            token: TokenHash(row.text()?),
            room: row.room()?,
            approver: row.optional_integer()?.map(PlayerId),
            is_approved: row.integer()? == 1,
        }))
    }

    pub async fn awaits_approval(
        &self,
        token: &TokenHash,
        now: Millis,
    ) -> Result<bool, StoreError> {
        let query =
            "SELECT code FROM pairings WHERE hash = $1 AND approved = 0 AND expires_at > $2";
        Ok(self.read_one(sql!(query, &*token.0, now)).await?.is_some())
    }

    /// Makes its token a link to `player`. [`StoreError::Conflict`] if it was approved meanwhile.
    pub async fn approve_seat_request(
        &self,
        seat_request: &StoredSeatRequest,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        let approve =
            "UPDATE pairings SET approved = 1, approver = $2 WHERE code = $1 AND approved = 0";
        let link = "INSERT INTO tokens (hash, player, linked) VALUES ($1, $2, 1)";
        self.write(vec![
            sql!(approve, seat_request.code.number(), player).or_conflict(),
            sql!(link, &*seat_request.token.0, player),
        ])
        .await
    }
}
