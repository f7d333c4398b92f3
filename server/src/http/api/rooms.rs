//! Creating a room, finding one, and opening its socket.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::StatusCode;
use axum::response::Response;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, NewRoom, RoomFound};

use super::challenges::{self, NewChallenge};
use super::private::{check_key, is_admitted};
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client, KnownRoom};
use crate::http::state::HttpState;
use crate::http::transport::upgrade::upgrade;
use crate::limits::{Limits, Rate};
use crate::room::{Context, Room};
use crate::socket::Sockets;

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
            limits.count_new_rooms(1)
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
    let (permit, tasks) = (limits.open_socket(Some(address))?, sockets.tasks.clone());
    let serve = move |client| sockets.serve(room, false, client);
    upgrade(request, permit, limits.message_rate(), &tasks, serve)
}
