//! The reviews of finished games, kept so that each is worked out once.

use serde_json::json;
use tablee_protocol::Review;

use crate::room::RoomCode;
use crate::store::{Store, StoreError};

impl Store {
    pub async fn review(&self, room: RoomCode, game: u32) -> Result<Option<Review>, StoreError> {
        let query =
            sql!("SELECT review FROM reviews WHERE room = $1 AND game_number = $2", room, game);
        self.read_one(query).await?.map(|mut row| row.json("an unreadable review")).transpose()
    }

    /// Does nothing if the room has been deleted meanwhile.
    pub async fn save_review(
        &self,
        room: RoomCode,
        game: u32,
        review: &Review,
    ) -> Result<(), StoreError> {
        let insert = "INSERT INTO reviews (room, game_number, review)
                      SELECT code, $2, $3 FROM rooms WHERE code = $1 ON CONFLICT DO NOTHING";
        self.write(vec![sql!(insert, room, game, json!(review).to_string())]).await
    }
}
