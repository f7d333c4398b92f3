//! Players: no account, only a name and a token.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use tablee_protocol::{ErrorCode, Me, NewPlayer, PlayerCreated, Rename};

use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client};
use crate::http::transport::agent::device_label;
use crate::limits::{Limits, Rate};
use crate::room::names::{made_up_name, tidy_name};
use crate::room::{Environment, Player, PlayerId};
use crate::runtime::Rooms;
use crate::store::{PlayerChange, Store, TokenHash, new_token};

pub async fn create(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(environment): State<Arc<dyn Environment>>,
    Client(address): Client,
    headers: HeaderMap,
    Body(new): Body<NewPlayer>,
) -> ApiResult<(StatusCode, Json<PlayerCreated>)> {
    limits.spend(Rate::NewPlayers, address)?;
    let name = match new.name.filter(|name| !name.trim().is_empty()) {
        Some(typed) => tidy_name(&typed)?,
        None => made_up_name(environment.random_number()),
    };
    let player = Player { id: PlayerId((environment.random_number() >> 1) as i64), name };
    let token = new_token(&*environment);
    store
        .create_player(&player, TokenHash::of(&token), &device_label(&headers), environment.now())
        .await?;
    Ok((StatusCode::CREATED, Json(PlayerCreated { token, name: player.name })))
}

pub async fn me(State(store): State<Store>, Caller(player): Caller) -> ApiResult<Json<Me>> {
    Ok(Json(Me { links: store.link_count(player.id).await?, name: player.name }))
}

pub async fn rename(
    State(store): State<Store>,
    State(rooms): State<Rooms>,
    Caller(player): Caller,
    Body(rename): Body<Rename>,
) -> ApiResult<Json<Me>> {
    let player = Player { name: tidy_name(&rename.name)?, ..player };
    if store.was_name_removed(&player).await? {
        return Err(ErrorCode::NameRemoved.into());
    }
    store.rename(&player).await?;
    if let Err(refusal) = rooms.announce(player.id, PlayerChange::Renamed).await {
        tracing::warn!(code = ?refusal.code, "a new name is saved, and some rooms will show it late");
    }
    me(State(store), Caller(player)).await
}

/// Their tokens go first, so that no page of theirs can dial again.
pub async fn delete(
    State(store): State<Store>,
    State(rooms): State<Rooms>,
    Caller(player): Caller,
) -> ApiResult<StatusCode> {
    store.begin_deletion(player.id).await?;
    rooms.announce(player.id, PlayerChange::Deleted).await?;
    Ok(StatusCode::NO_CONTENT)
}
