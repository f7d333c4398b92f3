//! Creating a room, finding one, and opening its socket.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, NewRoom, Refusal, RoomFound};
use tokio_tungstenite::tungstenite::handshake::server::create_response_with_body;

use super::extract::{Body, Caller, KnownRoom};
use super::{Answer, Shared};
use crate::app::App;
use crate::daily::date_setup;
use crate::limits::{Address, Rate};
use crate::live::{Arrival, Wire, serve_socket};
use crate::room::Room;
use crate::token::TokenHash;

pub async fn create(
    State(app): Shared,
    Extension(address): Extension<Address>,
    Caller(host): Caller,
    Body(new): Body<NewRoom>,
) -> Answer<(StatusCode, Json<RoomFound>)> {
    app.limits.spend(Rate::NewRooms, address)?;
    // Compared by hash, so that the time taken tells nothing of the key.
    let hashed = |key: &Option<String>| key.as_deref().map(|key| TokenHash::of(key).0);
    if app.config.room_key.is_some() && hashed(&app.config.room_key) != hashed(&new.key) {
        return Err(ErrorCode::BadKey.into());
    }
    let setup = Setup::named(&new.game, &new.options.unwrap_or_default())?;
    let (setup, listed) = (date_setup(setup, app.context.now())?, new.listed == Some(true));
    let mut room = Room::open(setup, new.clock.unwrap_or_default(), listed, &host, &app.context)?;
    app.limits.count_new_room()?;
    if let Some(opening) = room.take_unsaved() {
        app.store.append(opening, None).await?;
    }
    Ok((StatusCode::CREATED, Json(RoomFound { room: room.code().to_string() })))
}

pub async fn find(KnownRoom(code): KnownRoom) -> Json<RoomFound> {
    Json(RoomFound { room: code.to_string() })
}

pub async fn socket(
    State(app): Shared,
    Extension(address): Extension<Address>,
    KnownRoom(code): KnownRoom,
    request: Request,
) -> Answer<Response> {
    let arrival = Arrival { code, relayed: false, _ticket: app.limits.open_socket(Some(address))? };
    upgrade(app, arrival, request)
}

/// Not axum's own upgrade, which hides the stream that [`Wire`] writes to.
pub fn upgrade(app: Arc<App>, arrival: Arrival, request: Request) -> Answer<Response> {
    let agreement = create_response_with_body(&request, axum::body::Body::empty).map_err(|_| {
        let advice = "This address is a WebSocket. A proxy must pass on the Upgrade header.";
        Refusal::saying(ErrorCode::Malformed, advice)
    })?;
    // The node that relays a socket has already held it to its allowance.
    let allowance = app.limits.message_rate().filter(|_| !arrival.relayed);
    let upgraded = hyper::upgrade::on(request);
    app.tasks.clone().spawn(async move {
        if let Some(wire) = async { Wire::new(upgraded.await.ok()?, allowance).await }.await {
            // A task of its own, which does not hold on to what the upgrade needed.
            app.tasks.spawn(serve_socket(app.clone(), arrival, wire));
        }
    });
    Ok(agreement)
}
