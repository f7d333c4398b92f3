//! An organiser's routes for results and evenings.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use tablee_protocol::{ErrorCode, Evening, EveningList, Ruling};

use super::extract::Organiser;
use crate::clubs::Clubs;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Client, Path, Query};
use crate::limits::Rate;
use crate::runtime::RoomCommand;

#[derive(Deserialize)]
pub struct WithRoom {
    room: String,
}

pub async fn rule(
    State(clubs): State<Clubs>,
    Organiser(code): Organiser,
    Path(WithRoom { room }): Path<WithRoom>,
    Body(Ruling { result }): Body<Ruling>,
) -> ApiResult<StatusCode> {
    clubs.rule(code, room.parse()?, &result).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The game counts for nobody. One that has just ended keeps its result.
pub async fn end_table(
    State(clubs): State<Clubs>,
    Organiser(code): Organiser,
    Path(WithRoom { room }): Path<WithRoom>,
) -> ApiResult<StatusCode> {
    let room = room.parse()?;
    if !clubs.store.is_club_table(code, room).await? {
        return Err(ErrorCode::UnknownRoom.into());
    }
    clubs.rooms.send(room, RoomCommand::End).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize)]
pub struct Ending {
    void: Option<bool>,
}

pub async fn end_evening(
    State(clubs): State<Clubs>,
    Organiser(code): Organiser,
    Query(Ending { void }): Query<Ending>,
) -> ApiResult<StatusCode> {
    clubs.end_evening(code, void == Some(true)).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn evenings(
    State(clubs): State<Clubs>,
    Client(address): Client,
    Organiser(code): Organiser,
) -> ApiResult<Json<EveningList>> {
    clubs.limits.spend(Rate::Replays, address)?;
    Ok(Json(EveningList { evenings: clubs.store.club_evenings(code).await? }))
}

#[derive(Deserialize)]
pub struct WithNumber {
    number: i64,
}

pub async fn evening(
    State(clubs): State<Clubs>,
    Client(address): Client,
    Organiser(code): Organiser,
    Path(WithNumber { number }): Path<WithNumber>,
) -> ApiResult<Json<Evening>> {
    clubs.limits.spend(Rate::Replays, address)?;
    let _slot = clubs.limits.replay_slot().await?;
    Ok(Json(clubs.evening(code, number).await?))
}
