//! The server's key, and who may use a private server.

use std::sync::Arc;

use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use tablee_protocol::{ErrorCode, ServerKey};

use crate::config::Config;
use crate::http::error::{ApiError, ApiResult};
use crate::http::extract::{Body, Caller, Client};
use crate::http::state::HttpState;
use crate::limits::{Limits, Rate};
use crate::room::PlayerId;
use crate::store::{Store, TokenHash};

/// Whoever may read lists and leaderboards. That is anyone, unless the server is private.
pub struct Reader(pub Option<PlayerId>);

impl FromRequestParts<HttpState> for Reader {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        let caller = <Option<Caller>>::from_request_parts(parts, state).await?;
        let player = caller.map(|Caller(player)| player.id);
        if state.config.private {
            let player = player.ok_or(ErrorCode::PrivateServer)?;
            if !is_admitted(&state.store, &state.config, player).await? {
                return Err(ErrorCode::PrivateServer.into());
            }
        }
        Ok(Self(player))
    }
}

/// Whether this player has given the current key, or has been invited into someone's room.
pub async fn is_admitted(store: &Store, config: &Config, player: PlayerId) -> ApiResult<bool> {
    let key = TokenHash::of(config.room_key.as_deref().unwrap_or_default());
    Ok(store.is_admitted(player, key).await?)
}

/// Refuses a wrong key, if the server has one, and remembers who gave the right one.
pub async fn check_key(
    store: &Store,
    config: &Config,
    player: PlayerId,
    given: Option<&str>,
) -> ApiResult<()> {
    // Compared by hash, so that the time taken tells nothing of the key.
    let Some(key) = config.room_key.as_deref().map(TokenHash::of) else {
        return if config.private { Err(ErrorCode::BadKey.into()) } else { Ok(()) };
    };
    if given.map(TokenHash::of).as_ref() != Some(&key) {
        return Err(ErrorCode::BadKey.into());
    }
    Ok(store.remember_key(player, key).await?)
}

pub async fn give_key(
    State(store): State<Store>,
    State(config): State<Arc<Config>>,
    State(limits): State<Arc<Limits>>,
    Client(address): Client,
    Caller(player): Caller,
    Body(given): Body<ServerKey>,
) -> ApiResult<StatusCode> {
    // The same limit as creating a room, which is the other way to try a key.
    limits.spend(Rate::NewRooms, address)?;
    check_key(&store, &config, player.id, Some(&given.key)).await?;
    Ok(StatusCode::NO_CONTENT)
}
