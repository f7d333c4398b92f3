//! A finished game's review, and playing on from one of its turns.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_games::review::illustrate;
use tablee_protocol::{ErrorCode, Level, NewRetry, ReviewState, RoomFound, TimeControl};

use super::private::check_key;
use super::replays::{FinishedGame, off_the_async_threads};
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client};
use crate::http::state::HttpState;
use crate::limits::Rate;
use crate::room::{Context, Opening, Room};
use crate::runtime::Rooms;

pub async fn show(
    State(rooms): State<Rooms>,
    FinishedGame { room, number, file, stored }: FinishedGame,
) -> ApiResult<(StatusCode, Json<ReviewState>)> {
    drop(stored);
    if file.players.len() != 2 {
        return Err(ErrorCode::NotFound.into());
    }
    let mut review = match rooms.review(room, number, &file).await? {
        ReviewState::Done(review) => review,
        working => return Ok((StatusCode::ACCEPTED, Json(working))),
    };
    let illustrated =
        off_the_async_threads(move || illustrate(&file, &mut review).map(|()| review));
    Ok((StatusCode::OK, Json(ReviewState::Done(illustrated.await?))))
}

pub async fn retry(
    State(state): State<HttpState>,
    Client(address): Client,
    Caller(host): Caller,
    FinishedGame { room, number, stored, .. }: FinishedGame,
    Body(new): Body<NewRetry>,
) -> ApiResult<(StatusCode, Json<RoomFound>)> {
    let HttpState { config, limits, store, rooms, .. } = &state;
    limits.spend(Rate::NewRooms, address)?;
    check_key(store, config, host.id, new.key.as_deref()).await?;
    let step = new.step as usize;
    let opening = off_the_async_threads(move || Opening::of(room, &stored, number, step)).await?;
    let setup = opening.setup.clone();
    let prepare = |room: &mut Room, context: &Context| {
        room.take_up(opening, new.level.unwrap_or(Level::Hard), context)?;
        limits.count_new_rooms(1)
    };
    let code = rooms.create(setup, TimeControl::None, false, &host, prepare).await?;
    Ok((StatusCode::CREATED, Json(RoomFound { room: code.to_string() })))
}
