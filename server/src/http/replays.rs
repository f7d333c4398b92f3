//! A finished game as a file, and a file as pictures to step through.

use std::sync::Arc;

use axum::Json;
use axum::extract::{Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use tablee_games::replay;
use tablee_protocol::{ErrorCode, Refusal};
use tracing::Instrument;

use super::body::read_body;
use super::error::ApiResult;
use super::extract::{Caller, Client, KnownRoom, Path, Query};
use crate::limits::{Limits, REPLAY_BYTES, Rate};
use crate::room::Room;
use crate::room::names::{NO_NAME, tidy_name};
use crate::runtime::Clock;
use crate::store::Store;

#[derive(Deserialize)]
pub struct GameNumber {
    number: u32,
}

#[derive(Deserialize)]
pub struct Page {
    // Text, so that a bad one is refused by name.
    from: Option<String>,
}

pub async fn download(
    State(store): State<Store>,
    State(limits): State<Arc<Limits>>,
    State(clock): State<Arc<Clock>>,
    Client(address): Client,
    caller: Option<Caller>,
    KnownRoom(code): KnownRoom,
    Path(GameNumber { number }): Path<GameNumber>,
) -> ApiResult<Response> {
    limits.spend(Rate::Replays, address)?;
    let reader = caller.map(|Caller(player)| player.id);
    store.check_club_table(code, reader).await?;
    let now = clock.now();
    let _slot = limits.replay_slot().await?;
    let replay = async {
        let stored = store.load(code).await?.ok_or(ErrorCode::UnknownRoom)?;
        off_the_async_threads(move || {
            let file = Room::replay(code, &stored, number, reader, now)?;
            let name =
                format!("attachment; filename=\"tablee-{}-{number}.json\"", file.game.name());
            Ok(([(header::CONTENT_DISPOSITION, name)], Json(file)).into_response())
        })
        .await
    };
    replay.instrument(code.span()).await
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
            player.name = tidy_name(&player.name).unwrap_or_else(|_| NO_NAME.into());
        }
        Ok(Json(page).into_response())
    })
    .await
}

async fn off_the_async_threads(
    work: impl FnOnce() -> Result<Response, Refusal> + Send + 'static,
) -> ApiResult<Response> {
    let span = tracing::Span::current();
    let worked = tokio::task::spawn_blocking(move || span.in_scope(work)).await;
    Ok(worked.map_err(|_panicked| ErrorCode::Unavailable)??)
}
