//! Trying a game's options before anyone plays them: are they allowed, and who wins?

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use tablee_games::arena::{Matchup, Player, Tally};
use tablee_games::{Options, Setup};
use tablee_protocol::{Balance, BalanceTest, ErrorCode, Level, OptionsToCheck, Refusal};
use tokio::time::{Instant, timeout_at};

use super::private::Reader;
use super::replays::off_the_async_threads;
use crate::http::error::ApiResult;
use crate::http::extract::{Body, Caller, Client};
use crate::http::state::HttpState;
use crate::limits::{BALANCE_GAMES, BALANCE_TIME, Rate};

pub async fn check_options(
    State(HttpState { limits, clock, .. }): State<HttpState>,
    Client(address): Client,
    Body(OptionsToCheck { game, options }): Body<OptionsToCheck>,
) -> ApiResult<Json<Options>> {
    limits.spend(Rate::Replays, address)?;
    let setup = off_the_async_threads(move || {
        clock.calendar.dated(Setup::named(&game, &options.unwrap_or_default())?, clock.now().today)
    });
    Ok(Json(setup.await?.options))
}

/// Games are queued one at a time, so that tests take turns, and one whose caller has left stops.
pub async fn test(
    State(HttpState { limits, rooms, .. }): State<HttpState>,
    Client(address): Client,
    _: Caller,
    _: Reader,
    Body(test): Body<BalanceTest>,
) -> ApiResult<Json<Balance>> {
    let deadline = Instant::now() + BALANCE_TIME;
    limits.spend(Rate::BalanceTests, address)?;
    let setup = Setup::named(&test.game, &test.options.unwrap_or_default())?;
    let (&[first, second], true) = (setup.seats(), setup.has_bots()) else {
        return Err(ErrorCode::NoBots.into());
    };
    let (levels, games) = (test.levels.unwrap_or_default(), test.games.unwrap_or(BALANCE_GAMES));
    if !levels.keys().all(|seat| setup.seats().contains(seat)) {
        return Err(Refusal::about(ErrorCode::UnknownSeat, "levels").into());
    }
    if !(1..=BALANCE_GAMES).contains(&games) {
        return Err(Refusal::about(ErrorCode::BadOption, "games").into());
    }
    let players =
        [first, second].map(|seat| Player::Bot(*levels.get(&seat).unwrap_or(&Level::Easy)));
    let matchup = Arc::new(Matchup { setup, players, seed: test.seed.unwrap_or(1) });
    let mut tally = Tally(Vec::new());
    for number in 0..games {
        let matchup = matchup.clone();
        // In games with even numbers, the players keep their seats.
        let bout =
            rooms.workers().run_when_idle(move || matchup.play(2 * number, || Duration::ZERO));
        let Ok(bout) = timeout_at(deadline, bout).await else { break };
        tally.0.push(bout.ok_or(ErrorCode::ComputerFailed)??);
    }
    Ok(Json(Balance {
        median_rounds: tally.median_rounds().ok_or(ErrorCode::Unavailable)? as u32,
        wins: [first, second].map(|seat| (seat, tally.seat_wins(seat).count as u32)).into(),
        draws: tally.draws().count as u32,
        rounds: tally.0.iter().map(|bout| bout.rounds).collect(),
    }))
}
