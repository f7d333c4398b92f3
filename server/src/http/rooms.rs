//! Creating a room, finding one, and opening its socket.

use std::sync::Arc;

use axum::extract::State;
use axum::extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection};
use axum::http::StatusCode;
use axum::response::Response;
use axum::{Extension, Json};
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, NewRoom, Refusal, RoomFound};

use super::extract::{Body, Caller, KnownRoom};
use super::{Answer, Shared};
use crate::app::App;
use crate::daily::date_setup;
use crate::limits::{Address, MESSAGE_BYTES, Rate};
use crate::live::{Arrival, Wire, serve_socket};
use crate::room::Room;
use crate::token::TokenHash;

/// axum's default of 128 KiB would be nearly all that an idle socket costs.
const READ_BUFFER: usize = 1024;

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

pub type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

pub async fn socket(
    State(app): Shared,
    Extension(address): Extension<Address>,
    KnownRoom(code): KnownRoom,
    upgrade: Upgrade,
) -> Answer<Response> {
    let upgrade = upgrade.map_err(|_| {
        let advice = "This address is a WebSocket. A proxy must pass on the Upgrade header.";
        Refusal::saying(ErrorCode::Malformed, advice)
    })?;
    let arrival = Arrival { code, relayed: false, _ticket: app.limits.open_socket(Some(address))? };
    Ok(accept(app, arrival, upgrade))
}

pub fn accept(app: Arc<App>, arrival: Arrival, upgrade: WebSocketUpgrade) -> Response {
    upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES)
        .on_upgrade(move |socket| async move {
            // The node that relays a socket has already held it to its allowance.
            let allowance = app.limits.message_rate().filter(|_| !arrival.relayed);
            // A task of its own, which does not hold on to what the upgrade needed.
            app.tasks.spawn(serve_socket(
                app.clone(),
                arrival,
                Box::new(Wire::new(socket, allowance)),
            ));
        })
}
