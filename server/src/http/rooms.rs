//! Creating a room, finding one, and opening its socket.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, NewRoom, Refusal, RoomFound};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::error::ApiResult;
use super::extract::{Body, Caller, Client, KnownRoom};
use crate::config::Config;
use crate::limits::{Limits, MessageRate, Rate};
use crate::runtime::Rooms;
use crate::socket::{Arrival, Sockets};
use crate::store::TokenHash;

pub async fn create(
    State(config): State<Arc<Config>>,
    State(limits): State<Arc<Limits>>,
    State(rooms): State<Rooms>,
    Client(address): Client,
    Caller(host): Caller,
    Body(new): Body<NewRoom>,
) -> ApiResult<(StatusCode, Json<RoomFound>)> {
    limits.spend(Rate::NewRooms, address)?;
    // Compared by hash, so that the time taken tells nothing of the key.
    let hashed = |key: &Option<String>| key.as_deref().map(TokenHash::of);
    if config.room_key.is_some() && hashed(&config.room_key) != hashed(&new.key) {
        return Err(ErrorCode::BadKey.into());
    }
    let setup = Setup::named(&new.game, &new.options.unwrap_or_default())?;
    let clock = new.clock.unwrap_or_default();
    let listed = new.listed == Some(true);
    let code = rooms.create(setup, clock, listed, &host, || limits.count_new_room()).await?;
    Ok((StatusCode::CREATED, Json(RoomFound { room: code.to_string() })))
}

pub async fn find(KnownRoom(code): KnownRoom) -> Json<RoomFound> {
    Json(RoomFound { room: code.to_string() })
}

pub async fn socket(
    State(limits): State<Arc<Limits>>,
    State(sockets): State<Arc<Sockets>>,
    Client(address): Client,
    KnownRoom(room): KnownRoom,
    request: Request,
) -> ApiResult<Response> {
    let arrival = Arrival { room, relayed: false, _permit: limits.open_socket(Some(address))? };
    upgrade(sockets, arrival, limits.message_rate(), request)
}

/// Not axum's own upgrade, which hides the TCP stream that our socket writer needs.
pub fn upgrade(
    sockets: Arc<Sockets>,
    arrival: Arrival,
    rate: Option<MessageRate>,
    request: Request,
) -> ApiResult<Response> {
    let response = create_response_with_body(&request, axum::body::Body::empty).map_err(|_| {
        let advice = "This address is a WebSocket. A proxy must pass on the Upgrade header.";
        Refusal::saying(ErrorCode::Malformed, advice)
    })?;
    sockets.spawn(hyper::upgrade::on(request), arrival, rate);
    Ok(response)
}
