//! A finished game as a file, and a file as pictures to step through.

use axum::extract::{RawQuery, Request, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use tablee_games::replay;
use tablee_protocol::{ErrorCode, Refusal};

use super::body::read_body;
use super::extract::{Caller, KnownRoom, PathPart, query_value};
use super::{Answer, Shared};
use crate::app::App;
use crate::limits::{Address, HEADER_WAIT, REPLAY_BYTES, Rate};
use crate::names::tidy_name;
use crate::room::{NO_NAME, Room};

pub async fn download(
    State(app): Shared,
    Extension(address): Extension<Address>,
    caller: Option<Caller>,
    KnownRoom(code): KnownRoom,
    PathPart(number): PathPart,
) -> Answer<Response> {
    let number = number.parse().map_err(|_| ErrorCode::NotFound)?;
    let (reader, now) = (caller.map(|Caller(player)| player.id), app.context.now());
    let _turn = take_turn(&app, address).await?;
    let stored = app.store.load(code).await?.ok_or(ErrorCode::UnknownRoom)?;
    off_the_async_threads(move || {
        let file = Room::replay(code, &stored, number, reader, now)?;
        let name = format!("attachment; filename=\"tablee-{}-{number}.json\"", file.game.name());
        Ok(([(header::CONTENT_DISPOSITION, name)], Json(file)).into_response())
    })
    .await
}

pub async fn open(
    State(app): Shared,
    Extension(address): Extension<Address>,
    RawQuery(query): RawQuery,
    request: Request,
) -> Answer<Response> {
    let from = query_value(query, "from").map_or(Ok(0), |from| from.parse());
    let from = from.map_err(|_| Refusal::about(ErrorCode::BadOption, "from"))?;
    let _turn = take_turn(&app, address).await?;
    let bytes = read_body(request, REPLAY_BYTES).await?;
    off_the_async_threads(move || {
        let mut page = replay::page(replay::read(&bytes)?, from)?;
        for player in &mut page.players {
            player.name = tidy_name(&player.name).unwrap_or_else(|_| NO_NAME.into());
        }
        Ok(Json(page).into_response())
    })
    .await
}

/// Replays are large, so only a few are worked on at once.
async fn take_turn(app: &App, address: Address) -> Answer<tokio::sync::SemaphorePermit<'_>> {
    app.limits.spend(Rate::Replays, address)?;
    let waited = tokio::time::timeout(HEADER_WAIT, app.limits.replays.acquire()).await;
    Ok(waited.ok().and_then(Result::ok).ok_or(ErrorCode::Unavailable)?)
}

async fn off_the_async_threads(
    work: impl FnOnce() -> Result<Response, Refusal> + Send + 'static,
) -> Answer<Response> {
    Ok(tokio::task::spawn_blocking(work).await.map_err(|_| ErrorCode::Unavailable)??)
}
