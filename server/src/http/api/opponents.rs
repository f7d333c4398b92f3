//! The people whom a player has played, and blocking one.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{Block, ErrorCode, OpponentList};

use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Path};
use crate::runtime::{Clock, RoomCommand, Rooms};
use crate::store::Store;

pub async fn list(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    Caller(player): Caller,
) -> ApiResult<Json<OpponentList>> {
    Ok(Json(OpponentList { opponents: store.opponents(player.id, clock.now().wall).await? }))
}

/// Blocking also declines the challenges that they have sent.
pub async fn block(
    State(store): State<Store>,
    State(rooms): State<Rooms>,
    Caller(player): Caller,
    Path(id): Path<String>,
    Body(Block { blocked }): Body<Block>,
) -> ApiResult<StatusCode> {
    let opponent = store.opponent(player.id, &id).await?.ok_or(ErrorCode::UnknownOpponent)?;
    store.set_blocked(player.id, opponent.id, blocked).await?;
    if blocked {
        for (room, _) in store.open_challenges(opponent.id, player.id).await? {
            rooms.send(room, RoomCommand::DropChallenge(player.id)).await?;
        }
    }
    Ok(StatusCode::NO_CONTENT)
}
