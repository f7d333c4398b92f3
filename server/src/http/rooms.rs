//! Creating a room, finding one, and opening its socket.

use axum::Json;
use axum::extract::State;
use axum::extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection};
use axum::http::StatusCode;
use axum::response::Response;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, NewRoom, Refusal, RoomFound};

use super::extract::{Body, Caller, KnownRoom};
use super::{Answer, Shared};
use crate::daily::date_setup;
use crate::limits::MESSAGE_BYTES;
use crate::live::serve_socket;
use crate::room::Room;
use crate::token::TokenHash;

/// axum's default of 128 KiB would be nearly all that an idle socket costs.
const READ_BUFFER: usize = 1024;

pub async fn create(
    State(app): Shared,
    Caller(host): Caller,
    Body(new): Body<NewRoom>,
) -> Answer<(StatusCode, Json<RoomFound>)> {
    // Compared by hash, so that the time taken tells nothing of the key.
    let hashed = |key: &Option<String>| key.as_deref().map(|key| TokenHash::of(key).0);
    if app.config.room_key.is_some() && hashed(&app.config.room_key) != hashed(&new.key) {
        return Err(ErrorCode::BadKey.into());
    }
    let setup = Setup::named(&new.game, &new.options.unwrap_or_default())?;
    let (setup, listed) = (date_setup(setup, app.context.now())?, new.listed == Some(true));
    let mut room = Room::open(setup, new.clock.unwrap_or_default(), listed, &host, &app.context)?;
    if let Some(opening) = room.take_unsaved() {
        app.store.append(opening).await?;
    }
    Ok((StatusCode::CREATED, Json(RoomFound { room: room.code().to_string() })))
}

pub async fn find(KnownRoom(code): KnownRoom) -> Json<RoomFound> {
    Json(RoomFound { room: code.to_string() })
}

pub async fn socket(
    State(app): Shared,
    KnownRoom(code): KnownRoom,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Answer<Response> {
    let upgrade = upgrade.map_err(|_| {
        let advice = "This address is a WebSocket. A proxy must pass on the Upgrade header.";
        Refusal::saying(ErrorCode::Malformed, advice)
    })?;
    Ok(upgrade
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
        .max_frame_size(MESSAGE_BYTES)
        .max_message_size(MESSAGE_BYTES)
        .on_upgrade(move |socket| async move {
            // A task of its own, which does not hold on to what the upgrade needed.
            app.tasks.spawn(serve_socket(app.clone(), code, socket));
        }))
}
