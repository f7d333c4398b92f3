//! A board that someone is laying out, as its game would begin.

use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use tablee_games::{Chance, Game, Seed, Setup};
use tablee_protocol::{ErrorCode, OptionsToCheck, Picture, Refusal};

use crate::http::api::private::Reader;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Client};
use crate::http::state::HttpState;
use crate::limits::Rate;

/// For the game's jobs, such as finding par. Nearly every board needs less.
const BUDGET: Duration = Duration::from_millis(300);

pub async fn show(
    State(HttpState { limits, rooms, .. }): State<HttpState>,
    Client(address): Client,
    _: Reader,
    Body(OptionsToCheck { game, options }): Body<OptionsToCheck>,
) -> ApiResult<Json<Picture>> {
    limits.spend(Rate::Replays, address)?;
    let setup = Setup::named(&game, &options.unwrap_or_default())?;
    let draw = move || {
        let mut game = Game::start(&setup, setup.rules_version(), Chance::new(Seed::public(0)))?;
        let began = Instant::now();
        for job in game.jobs() {
            game.receive(&job.run(&mut || began.elapsed() < BUDGET))?;
        }
        Ok::<_, Refusal>(game.picture(None, 0))
    };
    Ok(Json(rooms.workers().run_when_idle(draw).await.ok_or(ErrorCode::ComputerFailed)??))
}
