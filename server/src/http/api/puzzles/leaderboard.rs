//! The leaderboard of any game that has a daily puzzle.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use serde::Deserialize;
use tablee_games::{Order, Setup};
use tablee_protocol::{
    ErrorCode, GameKind, Leader, Leaderboard, OwnGame, PersonalRecord, Refusal, RobotGame, Target,
};

use crate::http::api::private::Reader;
use crate::http::error::ApiResult;
use crate::http::extract::{Path, Query};
use crate::room::{Calendar, Day, PlayerId};
use crate::runtime::{Clock, Rooms};
use crate::store::Store;

const LEADERS: u32 = 50;
/// Of the bot's score.
const MEDAL_PERCENTS: [u64; 3] = [40, 70, 100];

#[derive(Deserialize)]
pub struct WhichDay {
    day: Option<String>,
}

impl WhichDay {
    pub fn or(self, today: Day) -> Result<Day, Refusal> {
        self.day.map_or(Ok(today), |day| Day::requested(&day, "day", today))
    }
}

pub async fn show(
    State(store): State<Store>,
    State(clock): State<Arc<Clock>>,
    State(rooms): State<Rooms>,
    Reader(me): Reader,
    Path(name): Path<String>,
    Query(query): Query<WhichDay>,
) -> ApiResult<Json<Leaderboard>> {
    let setup = Setup::named(&name, &Default::default())?;
    let order = setup.ranking().ok_or_else(|| Refusal::about(ErrorCode::NotFound, &name))?;
    let game = setup.game;
    let now = clock.now().wall;
    let (today, ends_at) = clock.calendar.day_at(now);
    let day = query.or(today)?;

    let leaders = (1..).zip(store.leaders(game, day, LEADERS).await?);
    let leaders = leaders.map(|(rank, (player, merit))| Leader {
        rank,
        you: Some(player.id) == me,
        name: player.name,
        score: order.score(merit),
    });
    let mut board = Leaderboard {
        game,
        day: day.to_string(),
        today: today.to_string(),
        next_in_ms: ends_at - now,
        players: store.listed_count(game, day).await?,
        leaders: leaders.collect(),
        you: None,
        record: None,
        target: None,
    };
    if let Some(me) = me {
        board.you = store.ranked_game(game, day, me).await?.map(|own| OwnGame {
            room: own.room.to_string(),
            game_number: own.game_number,
            finished: own.finished || day < today,
            had_help: own.had_help,
            rank: own.listed.map(|(rank, _)| rank),
            score: own.listed.map(|(_, merit)| order.score(merit)),
        });
        board.record = Some(record(&store, &clock.calendar, game, order, me, today).await?);
    }
    let is_over = day < today || board.you.as_ref().is_some_and(|own| own.finished);
    board.target = rooms.daily_robot_game(setup, day).await.map(|RobotGame { pace, .. }| {
        let score = pace.last().copied().unwrap_or_default();
        let medals =
            MEDAL_PERCENTS.map(|percent| (score * percent / 100).next_multiple_of(10).min(score));
        // It would tell when the good wagons come.
        Target { medals, pace: is_over.then_some(pace) }
    });
    Ok(Json(board))
}

async fn record(
    store: &Store,
    calendar: &Calendar,
    game: GameKind,
    order: Order,
    me: PlayerId,
    today: Day,
) -> ApiResult<PersonalRecord> {
    let days = store.days_listed(game, me).await?;
    Ok(PersonalRecord {
        streak: calendar.streak(days.iter().map(|&(day, _)| day), today),
        days_played: days.len() as u32,
        best_daily: days.iter().map(|&(_, merit)| merit).max().map(|merit| order.score(merit)),
        best: store.best(game, me).await?.map(|merit| order.score(merit)),
    })
}
