//! Players: no account, only a name and a token.

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::{Extension, Json};
use tablee_protocol::{ErrorCode, Link, Me, NewPlayer, PlayerCreated, Rename};

use super::extract::{Body, Caller, bearer};
use super::{Answer, Shared};
use crate::limits::{Address, DEVICE_LINKS, Rate};
use crate::live::{self, Errand, tell_rooms_of};
use crate::names::{made_up_name, tidy_name};
use crate::store::{Player, PlayerId};
use crate::token::{TokenHash, new_token};

pub async fn create(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Body(new): Body<NewPlayer>,
) -> Answer<(StatusCode, Json<PlayerCreated>)> {
    app.limits.spend(Rate::NewPlayers, address)?;
    let environment = &*app.context.environment;
    let name = match new.name.filter(|name| !name.trim().is_empty()) {
        Some(typed) => tidy_name(&typed)?,
        None => made_up_name(environment.random_number()),
    };
    let player = Player { id: PlayerId((environment.random_number() >> 1) as i64), name };
    let token = new_token(environment);
    app.store.create_player(&player, TokenHash::of(&token), environment.now()).await?;
    Ok((StatusCode::CREATED, Json(PlayerCreated { token, name: player.name })))
}

pub async fn me(State(app): Shared, Caller(player): Caller) -> Answer<Json<Me>> {
    Ok(Json(Me { links: app.store.link_count(player.id).await?, name: player.name }))
}

pub async fn rename(
    State(app): Shared,
    Caller(player): Caller,
    Body(rename): Body<Rename>,
) -> Answer<Json<Me>> {
    let player = Player { name: tidy_name(&rename.name)?, ..player };
    app.store.rename(&player).await?;
    tell_rooms_of(&app, Errand::Rename(player.id)).await?;
    me(State(app), Caller(player)).await
}

pub async fn link(State(app): Shared, Caller(player): Caller) -> Answer<(StatusCode, Json<Link>)> {
    if app.store.link_count(player.id).await? >= DEVICE_LINKS {
        return Err(ErrorCode::TooManyLinks.into());
    }
    let token = new_token(&*app.context.environment);
    app.store.add_link(player.id, TokenHash::of(&token)).await?;
    Ok((StatusCode::CREATED, Json(Link { token })))
}

pub async fn revoke_links(
    State(app): Shared,
    Caller(player): Caller,
    headers: HeaderMap,
) -> Answer<Json<Me>> {
    app.store.revoke_links(player.id, TokenHash::of(bearer(&headers)?)).await?;
    tell_rooms_of(&app, Errand::Recheck(player.id)).await?;
    me(State(app), Caller(player)).await
}

pub async fn delete(State(app): Shared, Caller(player): Caller) -> Answer<StatusCode> {
    live::forget(&app, player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}
