//! Slow work that belongs to no room in memory: a finished game's review, and a daily's target.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use serde_json::Value;
use tablee_games::{Seed, Setup, review};
use tablee_protocol::{ErrorCode, Refusal, ReplayFile, ReviewState, RobotGame};
use tokio::sync::watch;

use crate::room::names::BOT_NAME;
use crate::room::{Day, RoomCode};
use crate::runtime::registry::Rooms;

/// It only chooses the pool: the work is bounded by counts.
const TARGET_BUDGET: Duration = Duration::from_millis(100);
const REVIEWS_WAITING: usize = 200;
/// How long a request waits for a review, so that a class does not have to keep asking.
const REVIEW_WAIT: Duration = Duration::from_secs(5);

/// The percentage done of each review that is under way. Its sender goes once the review is stored.
#[derive(Default)]
pub struct Reviews(Mutex<HashMap<(RoomCode, u32), watch::Receiver<u8>>>);

impl Reviews {
    fn lock(&self) -> MutexGuard<'_, HashMap<(RoomCode, u32), watch::Receiver<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Rooms {
    /// The review of this finished game if it is ready soon. If not, it is under way.
    pub async fn review(
        &self,
        room: RoomCode,
        number: u32,
        file: &ReplayFile,
    ) -> Result<ReviewState, Refusal> {
        let store = &self.services.store;
        if let Some(review) = store.review(room, number).await? {
            return Ok(ReviewState::Done(review));
        }
        let mut percent = self.start_review(room, number, file)?;
        // Either way, the store knows whether it is ready.
        tokio::time::timeout(REVIEW_WAIT, percent.wait_for(|_| false)).await.ok();
        let working = ReviewState::Working { percent: *percent.borrow() };
        Ok(store.review(room, number).await?.map_or(working, ReviewState::Done))
    }

    fn start_review(
        &self,
        room: RoomCode,
        number: u32,
        file: &ReplayFile,
    ) -> Result<watch::Receiver<u8>, Refusal> {
        let mut under_way = self.services.reviews.lock();
        if let Some(percent) = under_way.get(&(room, number)) {
            return Ok(percent.clone());
        }
        if under_way.len() >= REVIEWS_WAITING {
            return Err(ErrorCode::Unavailable.into());
        }
        let (done, percent) = watch::channel(0);
        under_way.insert((room, number), percent.clone());
        let (services, file, progress) = (self.services.clone(), file.clone(), done.clone());
        let reviewed = services.workers.run_in_background(move || {
            review::review(&file, &mut |percent| _ = progress.send_replace(percent))
        });
        self.tasks.spawn_until_stop(async move {
            match reviewed.await {
                Some(Ok(review)) => {
                    if let Err(error) = services.store.save_review(room, number, &review).await {
                        tracing::warn!("a review will have to be worked out again: {error}");
                    }
                }
                _ => tracing::error!("a finished game could not be reviewed"),
            }
            services.reviews.lock().remove(&(room, number));
            drop(done);
        });
        Ok(percent)
    }

    pub fn shared_jobs(&self) -> Counter {
        self.services.workers.shared_runs.clone()
    }

    /// The game of the bot that sets the target, on this seed. `name` tells it from all others.
    pub async fn robot_game(&self, name: &str, setup: Setup, seed: Seed) -> Option<RobotGame> {
        let play = move |_: &mut dyn FnMut() -> bool| {
            // As text, which is a tenth of the size of parsed JSON while it is kept.
            Value::from(
                setup.robot_game(seed, BOT_NAME).and_then(|it| serde_json::to_string(&it).ok()),
            )
        };
        let played =
            self.services.workers.run_once(&format!("robot {name}"), TARGET_BUDGET, play).await?;
        serde_json::from_str(played.as_str()?).ok()
    }

    pub async fn daily_robot_game(&self, setup: Setup, day: Day) -> Option<RobotGame> {
        let (calendar, game) = (&self.services.clock.calendar, setup.game);
        let name = format!("{} {day}", game.name());
        self.robot_game(&name, calendar.on_day(setup, day), day.seed(&calendar.key, game)).await
    }
}
