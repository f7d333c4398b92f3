//! A finished game as a file, and a file as pictures to step through.

use std::sync::Arc;

use axum::extract::{FromRequestParts, Request, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use axum::{Json, RequestPartsExt};
use serde::Deserialize;
use tablee_games::replay;
use tablee_protocol::{ErrorCode, Refusal, ReplayFile};
use tracing::Instrument;

use crate::http::error::{ApiError, ApiResult};
use crate::http::extract::{Caller, Client, KnownRoom, Path, Query};
use crate::http::state::HttpState;
use crate::http::transport::body::read_body;
use crate::limits::{Limits, REPLAY_BYTES, Rate};
use crate::room::names::{NO_NAME, tidy_shown_name};
use crate::room::{Room, RoomCode, StoredRoom};

#[derive(Deserialize)]
pub struct GameNumber {
    number: u32,
}

#[derive(Deserialize)]
pub struct Page {
    // Text, so that a bad one is refused by name.
    from: Option<String>,
}

/// A finished game that the caller may see.
pub struct FinishedGame {
    pub room: RoomCode,
    pub number: u32,
    pub stored: StoredRoom,
    pub file: ReplayFile,
}

impl FromRequestParts<HttpState> for FinishedGame {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &HttpState) -> ApiResult<Self> {
        let Client(address) = parts.extract_with_state(state).await?;
        let caller: Option<Caller> = parts.extract_with_state(state).await?;
        let KnownRoom(room) = parts.extract_with_state(state).await?;
        let Path(GameNumber { number }) = parts.extract_with_state(state).await?;
        state.limits.spend(Rate::Replays, address)?;
        let reader = caller.map(|Caller(player)| player.id);
        state.store.membership_at(room, reader).await?.check()?;
        let now = state.clock.now();
        let _slot = state.limits.replay_slot().await?;
        let replay = async {
            let stored = state.store.load(room).await?.ok_or(ErrorCode::UnknownRoom)?;
            off_the_async_threads(move || {
                let file = Room::replay(room, &stored, number, reader, now)?;
                Ok(Self { room, number, stored, file })
            })
            .await
        };
        replay.instrument(room.span()).await
    }
}

pub async fn download(FinishedGame { number, file, .. }: FinishedGame) -> Response {
    let name = format!("attachment; filename=\"tablee-{}-{number}.json\"", file.game.name());
    ([(header::CONTENT_DISPOSITION, name)], Json(file)).into_response()
}

pub async fn open(
    State(limits): State<Arc<Limits>>,
    Client(address): Client,
    Query(page): Query<Page>,
    request: Request,
) -> ApiResult<Response> {
    let from = page.from.map_or(Ok(0), |from| from.parse());
    let from = from.map_err(|_| Refusal::about(ErrorCode::BadOption, "from"))?;
    limits.spend(Rate::Replays, address)?;
    // A slow sender holds only the memory that it has filled, and no slot.
    let mut memory = Vec::new();
    let reserve = |received| limits.reserve_upload(address, received, &mut memory);
    let bytes = read_body(request, REPLAY_BYTES, reserve).await?;
    let _slot = limits.replay_slot().await?;
    off_the_async_threads(move || {
        let mut page = replay::page(replay::read(&bytes)?, from)?;
        for player in &mut page.players {
            player.name = tidy_shown_name(&player.name).unwrap_or_else(|_| NO_NAME.into());
        }
        Ok(Json(page).into_response())
    })
    .await
}

pub async fn off_the_async_threads<T: Send + 'static>(
    work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
) -> ApiResult<T> {
    let span = tracing::Span::current();
    let worked = tokio::task::spawn_blocking(move || span.in_scope(work)).await;
    Ok(worked.map_err(|_panicked| ErrorCode::Unavailable)??)
}
