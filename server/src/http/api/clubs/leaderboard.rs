//! A club's own ranking of a daily puzzle, for a day or a week.

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use tablee_games::Setup;
use tablee_protocol::{ClubLeaderboard, ErrorCode, Refusal};

use super::extract::Member;
use crate::clubs::Clubs;
use crate::http::error::ApiResult;
use crate::http::extract::{Path, Query};
use crate::room::Day;

#[derive(Deserialize)]
pub struct WithGame {
    game: String,
}

#[derive(Deserialize)]
pub struct Span {
    day: Option<String>,
    week: Option<bool>,
}

pub async fn show(
    State(Clubs { store, clock, .. }): State<Clubs>,
    caller: Member,
    Path(WithGame { game }): Path<WithGame>,
    Query(span): Query<Span>,
) -> ApiResult<Json<ClubLeaderboard>> {
    let setup = Setup::named(&game, &Default::default())?;
    let order = setup.ranking().ok_or_else(|| Refusal::about(ErrorCode::NotFound, &game))?;
    let today = clock.now().today;
    let day = span.day.map_or(Ok(today), |day| Day::requested(&day, "day", today))?;
    let days = if span.week == Some(true) { day.week() } else { [day, day] };
    Ok(Json(ClubLeaderboard {
        first_day: days[0].to_string(),
        last_day: days[1].to_string(),
        today: today.to_string(),
        leaders: store
            .club_leaders(caller.club, setup.game, days, |merit| order.score(merit))
            .await?,
    }))
}
