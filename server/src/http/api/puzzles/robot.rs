//! The game of the bot that sets a target, once it can spoil nothing.

use axum::Json;
use axum::extract::State;
use tablee_games::Setup;
use tablee_protocol::{ErrorCode, RobotGame};

use super::leaderboard::WhichDay;
use crate::http::api::private::Reader;
use crate::http::api::replays::{FinishedGame, off_the_async_threads};
use crate::http::error::ApiResult;
use crate::http::extract::{Client, Path, Query};
use crate::http::state::HttpState;
use crate::limits::Rate;
use crate::room::Opening;
use crate::runtime::Rooms;

pub async fn of_day(
    State(HttpState { store, clock, rooms, limits, .. }): State<HttpState>,
    Client(address): Client,
    Reader(me): Reader,
    Path(name): Path<String>,
    Query(query): Query<WhichDay>,
) -> ApiResult<Json<RobotGame>> {
    limits.spend(Rate::Replays, address)?;
    let setup = Setup::named(&name, &Default::default())?;
    let today = clock.now().today;
    let day = query.or(today)?;
    let own = match me {
        Some(me) => store.ranked_game(setup.game, day, me).await?,
        None => None,
    };
    if day == today && !own.is_some_and(|own| own.finished) {
        return Err(ErrorCode::DailyIsPrivate.into());
    }
    Ok(Json(rooms.daily_robot_game(setup, day).await.ok_or(ErrorCode::NotFound)?))
}

/// On the same deal as a finished game.
pub async fn of_game(
    State(rooms): State<Rooms>,
    FinishedGame { room, number, stored, .. }: FinishedGame,
) -> ApiResult<Json<RobotGame>> {
    let opening = off_the_async_threads(move || Opening::of(room, &stored, number, 0)).await?;
    let played = rooms.robot_game(&format!("{room} {number}"), opening.setup, opening.seed).await;
    Ok(Json(played.ok_or(ErrorCode::NotFound)?))
}
