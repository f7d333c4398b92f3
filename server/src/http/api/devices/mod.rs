//! A player's devices: listing them, removing them, and a token for a program.

pub mod cookie;
pub mod links;
pub mod seat_requests;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use tablee_protocol::{DeviceLink, DeviceList, ErrorCode, ListedDevice, Me, UnusedLink};

use super::players::me;
use crate::http::error::ApiResult;
use crate::http::extract::{Caller, Path, Token};
use crate::limits::DEVICE_LINKS;
use crate::room::{Environment, Millis, PlayerId};
use crate::runtime::Rooms;
use crate::store::{PlayerChange, Store, TokenHash, new_token};

pub async fn list(
    State(store): State<Store>,
    State(environment): State<Arc<dyn Environment>>,
    Caller(player): Caller,
    Token(in_use): Token,
) -> ApiResult<Json<DeviceList>> {
    let now = environment.now();
    // In this order, a link that is used between the two reads is not missing from both.
    let links = store.unused_links(player.id, now).await?.into_iter();
    let links = links.map(|(link, end)| UnusedLink { id: link.id(), expires_in_ms: end - now });
    let devices = store.devices(player.id).await?.into_iter().map(|device| {
        let current = device.token == in_use;
        let seen_at = if current { Some(now) } else { device.seen_at };
        let seen_ms_ago = seen_at.map(|at| (now - at).max(0));
        ListedDevice { id: device.token.id(), label: device.label, current, seen_ms_ago }
    });
    let mut devices: Vec<_> = devices.collect();
    devices.sort_by_key(|device| !device.current);
    Ok(Json(DeviceList { devices, links: links.collect() }))
}

/// Succeeds only once no room has a socket of that device, on any node. Safe to repeat.
pub async fn remove(
    State(store): State<Store>,
    State(rooms): State<Rooms>,
    Caller(player): Caller,
    Path(id): Path<String>,
) -> ApiResult<StatusCode> {
    if id.len() != 16 || !id.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return Err(ErrorCode::NotFound.into());
    }
    store.remove_device(player.id, &id.to_lowercase()).await?;
    rooms.announce(player.id, PlayerChange::LinksRevoked).await?;
    Ok(StatusCode::NO_CONTENT)
}

pub async fn add_token(
    State(store): State<Store>,
    State(environment): State<Arc<dyn Environment>>,
    Caller(player): Caller,
) -> ApiResult<(StatusCode, Json<DeviceLink>)> {
    check_link_count(&store, player.id, environment.now()).await?;
    let token = new_token(&*environment);
    store.add_token(player.id, TokenHash::of(&token)).await?;
    Ok((StatusCode::CREATED, Json(DeviceLink { token })))
}

/// Succeeds only once no revoked socket is left open, on any node.
pub async fn revoke_links(
    State(store): State<Store>,
    State(rooms): State<Rooms>,
    Caller(player): Caller,
    Token(in_use): Token,
) -> ApiResult<Json<Me>> {
    store.revoke_links(player.id, in_use).await?;
    rooms.announce(player.id, PlayerChange::LinksRevoked).await?;
    me(State(store), Caller(player)).await
}

/// An unused link counts as its device already, so that nobody is refused on opening one.
async fn check_link_count(store: &Store, player: PlayerId, now: Millis) -> ApiResult<()> {
    let unused = store.unused_links(player, now).await?.len() as u32;
    if store.link_count(player).await? + unused >= DEVICE_LINKS {
        return Err(ErrorCode::TooManyLinks.into());
    }
    Ok(())
}
