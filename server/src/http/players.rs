//! Players: no account, only a name and a token.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{Me, NewPlayer, PlayerCreated, Rename};

use super::extract::{Body, Caller};
use super::{Answer, Shared};
use crate::names::{made_up_name, tidy_name};
use crate::store::{Player, PlayerId};
use crate::token::{TokenHash, new_token};

pub async fn create(
    State(app): Shared,
    Body(new): Body<NewPlayer>,
) -> Answer<(StatusCode, Json<PlayerCreated>)> {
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

pub async fn me(Caller(player): Caller) -> Json<Me> {
    Json(Me { name: player.name })
}

pub async fn rename(
    State(app): Shared,
    Caller(player): Caller,
    Body(rename): Body<Rename>,
) -> Answer<Json<Me>> {
    let player = Player { name: tidy_name(&rename.name)?, ..player };
    app.store.rename(&player).await?;
    for room in app.store.rooms_of(player.id).await? {
        app.rooms.rename(room, &player).await;
    }
    Ok(Json(Me { name: player.name }))
}
