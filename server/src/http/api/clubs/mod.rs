//! Creating a club, reading it, changing it and deleting it.

mod extract;
pub mod leaderboard;
pub mod members;
pub mod projector;
pub mod results;
pub mod tables;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablee_protocol::{ClubChange, ClubFound, ClubFrame, ClubList, ErrorCode, NewClub, Refusal};

use self::extract::{KnownClub, Organiser};
use super::private::check_key;
use crate::clubs::Clubs;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client, Query};
use crate::http::state::HttpState;
use crate::http::transport::upgrade::upgrade;
use crate::limits::{CLUB_NAME_LENGTH, CLUBS_PER_PLAYER, Rate};
use crate::room::names::tidy;
use crate::room::{ClubCode, Code, PlayerId};
use crate::socket::ClubSocket;
use crate::store::{Membership, Store};

fn tidy_club_name(typed: &str) -> Result<String, Refusal> {
    tidy(typed, CLUB_NAME_LENGTH).ok_or_else(|| ErrorCode::BadClubName.into())
}

async fn check_club_count(store: &Store, player: PlayerId) -> ApiResult<()> {
    if store.clubs_of(player).await?.len() >= CLUBS_PER_PLAYER {
        return Err(ErrorCode::TooManyClubs.into());
    }
    Ok(())
}

pub async fn create(
    State(state): State<HttpState>,
    Client(address): Client,
    Caller(player): Caller,
    Body(new): Body<NewClub>,
) -> ApiResult<(StatusCode, Json<ClubFound>)> {
    let HttpState { config, limits, store, clock, environment, .. } = &state;
    limits.spend(Rate::NewRooms, address)?;
    check_key(store, config, player.id, new.key.as_deref()).await?;
    let name = tidy_club_name(&new.name)?;
    check_club_count(store, player.id).await?;
    let club = ClubCode(Code::from_bits(environment.random_number()));
    store.create_club(club, &name, &player, clock.now().uptime).await?;
    Ok((StatusCode::CREATED, Json(ClubFound { club: club.0.to_string(), name })))
}

pub async fn own(State(store): State<Store>, Caller(player): Caller) -> ApiResult<Json<ClubList>> {
    let clubs = store.clubs_of(player.id).await?.into_iter();
    let clubs = clubs.map(|(club, name)| ClubFound { club: club.0.to_string(), name });
    Ok(Json(ClubList { clubs: clubs.collect() }))
}

/// An outsider gets its name alone.
pub async fn show(
    State(clubs): State<Clubs>,
    caller: Option<Caller>,
    KnownClub { code, name }: KnownClub,
) -> ApiResult<Response> {
    if let Some(Caller(player)) = caller {
        let membership = clubs.store.membership(code, player.id).await?;
        if membership != Membership::Outsider {
            membership.check()?;
            let club = clubs.read(code).await?;
            let you = Some(club.you(player.id).ok_or(ErrorCode::NotInClub)?.clone());
            let (facts, lists) = (club.facts.clone(), club.lists.clone());
            return Ok(Json(ClubFrame { facts, lists, gone: None, you }).into_response());
        }
    }
    Ok(Json(ClubFound { club: code.0.to_string(), name }).into_response())
}

#[derive(Deserialize)]
pub struct Detail {
    brief: Option<bool>,
}

pub async fn socket(
    State(HttpState { limits, clubs, sockets, .. }): State<HttpState>,
    Client(address): Client,
    KnownClub { code, .. }: KnownClub,
    Query(detail): Query<Detail>,
    request: Request,
) -> ApiResult<Response> {
    let socket = ClubSocket { clubs, club: code, is_brief: detail.brief == Some(true) };
    let (permit, tasks) = (limits.open_socket(Some(address))?, sockets.tasks.clone());
    let serve = move |client| socket.run(client, sockets.tasks.stopping.clone());
    upgrade(request, permit, limits.message_rate(), &tasks, serve)
}

pub async fn change(
    State(store): State<Store>,
    Organiser(club): Organiser,
    Body(change): Body<ClubChange>,
) -> ApiResult<StatusCode> {
    let name = change.name.as_deref().map(tidy_club_name).transpose()?;
    store.change_club(club, ClubChange { name, ..change }).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn delete(
    State(clubs): State<Clubs>,
    Organiser(club): Organiser,
) -> ApiResult<StatusCode> {
    clubs.store.begin_club_deletion(club).await?;
    if let Err(refusal) = clubs.clear_away(club).await {
        tracing::warn!(code = ?refusal.code, "a club is deleted, and some of its tables will close late");
    }
    Ok(StatusCode::NO_CONTENT)
}
