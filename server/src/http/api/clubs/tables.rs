//! A club's rounds, single tables and challenges.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{ErrorCode, NewTables, RoomFound, Round};

use super::extract::{Member, Organiser};
use crate::clubs::{Clubs, Match};
use crate::http::api::challenges::{self, NewChallenge};
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Client};
use crate::http::state::HttpState;
use crate::limits::Rate;

pub async fn pair_round(
    State(clubs): State<Clubs>,
    Client(address): Client,
    Organiser(code): Organiser,
    Body(new): Body<NewTables>,
) -> ApiResult<(StatusCode, Json<Round>)> {
    clubs.limits.spend(Rate::NewRooms, address)?;
    let round = clubs.pair_round(&*clubs.read(code).await?, &new).await?;
    Ok((StatusCode::CREATED, Json(round)))
}

pub async fn seat_two(
    State(clubs): State<Clubs>,
    Client(address): Client,
    Organiser(code): Organiser,
    Body(new): Body<NewTables>,
) -> ApiResult<(StatusCode, Json<RoomFound>)> {
    clubs.limits.spend(Rate::NewRooms, address)?;
    let ids = match new.members.as_deref() {
        Some(&[first, second]) if first != second => [first, second],
        _ => return Err(ErrorCode::TooFewMembers.into()),
    };
    let room = clubs.seat_two(&*clubs.read(code).await?, &Match::of(&new)?, ids).await?;
    Ok((StatusCode::CREATED, Json(RoomFound { room })))
}

pub async fn challenge(
    State(state): State<HttpState>,
    Client(address): Client,
    caller: Member,
    Body(new): Body<NewTables>,
) -> ApiResult<(StatusCode, Json<RoomFound>)> {
    state.limits.spend(Rate::NewRooms, address)?;
    let club = state.clubs.read(caller.club).await?;
    let host = club.member(club.you(caller.player).ok_or(ErrorCode::NotInClub)?.id)?;
    let guest = match new.members.as_deref() {
        Some(&[id]) if id != host.id => club.member(id)?,
        _ => return Err(ErrorCode::TooFewMembers.into()),
    };
    club.check_room_for_challenge()?;
    let Match { setup, clock } = Match::of(&new)?;
    let challenge = NewChallenge { setup, clock, hosts_seat: None, club: Some(caller.club) };
    let room = challenges::create(&state, &host.player, &guest.player, challenge).await?;
    Ok((StatusCode::CREATED, Json(RoomFound { room: room.to_string() })))
}
