//! Creating a room, finding one, and opening its socket.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, NewRoom, Refusal, RoomFound};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::challenges::{self, NewChallenge};
use super::error::ApiResult;
use super::extract::{Body, Caller, Client, KnownRoom};
use super::private::{check_key, is_admitted};
use super::state::HttpState;
use crate::limits::{Limits, MessageRate, Rate};
use crate::room::{Context, Room};
use crate::socket::{Arrival, Sockets};

pub async fn create(
    State(state): State<HttpState>,
    Client(address): Client,
    Caller(host): Caller,
    Body(new): Body<NewRoom>,
) -> ApiResult<(StatusCode, Json<RoomFound>)> {
    let HttpState { config, limits, store, rooms, .. } = &state;
    limits.spend(Rate::NewRooms, address)?;
    let setup = Setup::named(&new.game, &new.options.unwrap_or_default());
    let is_daily = setup.as_ref().is_ok_and(|setup| setup.daily().is_some());
    let needs_no_key = config.private && is_daily && is_admitted(store, config, host.id).await?;
    if !needs_no_key {
        check_key(store, config, host.id, new.key.as_deref()).await?;
    }
    let clock = new.clock.unwrap_or_default();
    let listed = new.listed == Some(true);
    let code = if let Some(id) = new.opponent {
        let guest = store.opponent(host.id, &id).await?.ok_or(ErrorCode::UnknownOpponent)?;
        let challenge = NewChallenge { setup: setup?, clock, hosts_seat: new.seat, club: None };
        challenges::create(&state, &host, &guest, challenge).await?
    } else {
        let prepare = |room: &mut Room, context: &Context| {
            if new.one_device == Some(true) {
                room.share_device(context)?;
            } else if let Some(level) = new.bot {
                room.seat_with_bot(new.seat, level, context)?;
            }
            limits.count_new_room()
        };
        rooms.create(setup?, clock, listed, &host, prepare).await?
    };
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

pub fn upgrade(
    sockets: Arc<Sockets>,
    arrival: Arrival,
    rate: Option<MessageRate>,
    request: Request,
) -> ApiResult<Response> {
    let response = accept_socket(&request)?;
    sockets.spawn(hyper::upgrade::on(request), arrival, rate);
    Ok(response)
}

/// Not axum's own upgrade, which hides the TCP stream that our socket writer needs.
pub fn accept_socket(request: &Request) -> Result<Response, Refusal> {
    create_response_with_body(request, axum::body::Body::empty).map_err(|_| {
        let advice = "This address is a WebSocket. A proxy must pass on the Upgrade header.";
        Refusal::saying(ErrorCode::Malformed, advice)
    })
}
